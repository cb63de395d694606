import { Check } from 'lucide';
import type { ReactNode } from 'react';
import type { Details } from '~/shared/domain/catalog/details';
import { Icon } from '~/web/ui/icon';
import { FactSource } from '../fact-source';
import { Section } from '../section';

export function Features({ details: { features, integrations } }: { details: Details }): ReactNode {
  return (
    <>
      {features && (
        <Section title="Key features" aside={<FactSource fact={features} />}>
          <ul className="grid gap-x-8 gap-y-2.5 sm:grid-cols-2">
            {[...new Set(features.value)].map((feature) => (
              <li key={feature} className="flex gap-2.5 text-soft">
                <Icon shape={Check} className="mt-1 size-4 shrink-0 text-accent" />
                <bdi className="min-w-0">{feature}</bdi>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {integrations && (
        <Section title="Integrations" aside={<FactSource fact={integrations} />}>
          <ul className="flex flex-wrap gap-2">
            {[...new Set(integrations.value)].map((name) => (
              <li
                key={name}
                dir="auto"
                className="min-w-0 rounded-lg border bg-surface px-3 py-1.5 text-sm font-medium"
              >
                {name}
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
