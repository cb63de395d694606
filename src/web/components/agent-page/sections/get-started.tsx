import { ChevronDown } from 'lucide';
import { Fragment, type ReactNode } from 'react';
import type { InstallOption } from '~/features/catalog/details/install-snippets';
import type { Details, ServerKey } from '~/shared/domain/catalog/details';
import { Badge } from '~/web/ui/badge';
import { Icon } from '~/web/ui/icon';
import { FactSource } from '../fact-source';
import { Section } from '../section';

export function GetStarted({ details, options }: { details: Details; options: InstallOption[] }): ReactNode {
  const source = details.packages ?? details.endpoints ?? details.keys;
  if (!source) return null;
  return (
    <Section title="Get started" id="get-started" aside={<FactSource fact={source} />}>
      <div className="panel divide-y text-sm">
        {options.map((option, place) => (
          <Option key={place} option={option} place={place} />
        ))}
        {details.keys && <Keys keys={details.keys.value} />}
      </div>
    </Section>
  );
}

function Option({
  option: { title, subject, needs, snippets },
  place,
}: {
  option: InstallOption;
  place: number;
}): ReactNode {
  return (
    <details open={place === 0} className="group">
      <summary className="flex min-h-12 list-none items-center gap-3 rounded-xl px-4 py-2.5 -outline-offset-2">
        <span className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-3">
          <span className="font-semibold">{title}</span>{' '}
          <code className="text-[0.8125rem] wrap-anywhere text-soft">{subject}</code>
        </span>
        <Icon shape={ChevronDown} className="size-4 shrink-0 text-faint group-open:rotate-180" />
      </summary>
      <div className="space-y-2.5 px-4 pb-4">
        <fieldset aria-label={`Client for ${subject}`} className="flex min-w-0 flex-wrap gap-1.5">
          {snippets.map(({ client, hint, code }, index) => (
            <Fragment key={client}>
              <label className="filter snippet-tab relative cursor-pointer">
                <input type="radio" name={`client-${place}`} defaultChecked={index === 0} className="sr-only" />
                {client}
              </label>
              <div className="snippet mt-1.5 w-full min-w-0 rounded-lg border bg-sunken">
                <div className="flex min-h-10 items-center justify-between gap-3 border-b ps-3.5 pe-1">
                  <span className="min-w-0 text-xs text-soft">{hint}</span>
                  <button
                    type="button"
                    data-copy
                    aria-live="polite"
                    className="button button-ghost button-small needs-js text-accent"
                  >
                    Copy
                  </button>
                </div>
                {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
                <pre tabIndex={0} className="overflow-x-auto p-3.5 text-[0.8125rem] leading-6 -outline-offset-2">
                  {code}
                </pre>
              </div>
            </Fragment>
          ))}
        </fieldset>
        {needs && (
          <p className="text-xs text-faint">
            Needs {needs}. This runs the package’s code on your machine, and we have not audited it.
          </p>
        )}
      </div>
    </details>
  );
}

function Keys({ keys }: { keys: ServerKey[] }): ReactNode {
  return (
    <div className="p-4">
      <h3 className="eyebrow mb-3">Keys and settings</h3>
      <dl className="space-y-3">
        {keys
          .toSorted((a, b) => Number(b.required) - Number(a.required))
          .map(({ name, place, required, description }) => (
            <div key={`${place} ${name}`}>
              <dt className="flex flex-wrap items-center gap-2">
                <code className="text-[0.8125rem] font-semibold wrap-anywhere">{name}</code>
                <Badge tone={required ? 'warn' : 'plain'}>{required ? 'Required' : 'Optional'}</Badge>
                {place === 'header' && <Badge>Header</Badge>}
              </dt>
              <dd dir="auto" className="mt-0.5 text-soft">
                {description}
              </dd>
            </div>
          ))}
      </dl>
    </div>
  );
}
