import { clsx } from 'clsx';
import { Eye, Pencil } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { Prose } from '~/shared/domain/publishing/prose';
import type { Card } from '~/web/components/agents/agent-card';
import { ProseText } from '~/web/components/prose/prose-text';
import type { ActionResult } from '~/web/lib/action-result';
import { Icon } from '~/web/ui/icon';
import type { Binding } from '~/web/ui/use-edits';
import { useRequest } from '~/web/ui/use-request';
import { Alert } from '../../ui/alert';
import { Button } from '../../ui/button';
import { Field } from '../../ui/fields';

export interface Preview {
  prose: Prose<Card>;
  missing: string[];
}

const HELP = (
  <>
    Markdown, with tables and footnotes. <code>::agent[slug]</code> on a line of its own shows that agent's card, and{' '}
    <code>{'{{site}}'}</code> the site's name. HTML shows as text, and an image on another site becomes a link.
  </>
);

interface MarkdownEditorProps extends Binding {
  /** The id of its form. It cannot sit inside one, since the cards in a preview have forms of their own. */
  form: string;
}

/** The server renders the preview, so it is exactly what readers will get. */
export function MarkdownEditor({ error, ...field }: MarkdownEditorProps): ReactNode {
  const [previewing, setPreviewing] = useState(false);
  const { busy, result, post } = useRequest<Preview>('/admin/preview');

  function preview(): void {
    setPreviewing(true);
    void post({ body: field.value });
  }

  return (
    <div className="relative">
      <div className="needs-js absolute end-0 -top-3 flex gap-1 touch:static touch:mb-2">
        <Button size="small" variant="ghost" aria-pressed={!previewing} onClick={() => setPreviewing(false)}>
          <Icon shape={Pencil} /> Write
        </Button>
        <Button size="small" variant="ghost" aria-pressed={previewing} onClick={preview}>
          <Icon shape={Eye} /> Preview
        </Button>
      </div>
      <Field label="Text" hint={HELP} error={error}>
        {(control) => (
          <>
            <textarea
              {...control}
              {...field}
              dir="auto"
              className={clsx('control h-[34rem] font-mono leading-6', previewing && 'hidden')}
            />
            {previewing && (
              <section
                aria-label="Preview"
                aria-busy={busy}
                className="min-h-[34rem] rounded-lg border bg-page p-4 aria-busy:opacity-60 sm:p-6"
              >
                {result && <RenderedPreview result={result} />}
              </section>
            )}
          </>
        )}
      </Field>
    </div>
  );
}

function RenderedPreview({ result }: { result: ActionResult<Preview> }): ReactNode {
  if (!result.ok) return <Alert tone="bad" title={result.message} />;
  return (
    <>
      {result.missing.length > 0 && (
        <Alert tone="warn" title="Some cards will not show" className="mb-6">
          No public agent has the slug {result.missing.join(', ')}.
        </Alert>
      )}
      {result.prose.length === 0 && <p className="text-sm text-faint">There is nothing to show yet.</p>}
      <ProseText prose={result.prose} />
    </>
  );
}
