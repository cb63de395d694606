import { type ReactNode, useState } from 'react';
import { Form } from 'react-router';
import { getPage, pageVersion, resetPage, savePage } from '~/features/publishing/pages/pages';
import { requirePermission } from '~/features/site/admin/admin';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { type EditablePage, isPageSlug, pagePath } from '~/shared/domain/publishing/page';
import { pageSchema } from '~/shared/domain/publishing/publishing-schemas';
import { CAN_BE_UNDONE } from '~/shared/domain/site/bin';
import { EditorHeader } from '~/web/components/admin/editor-header';
import { type ActionResult, failureOf } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { reloadWhenStale } from '~/web/lib/reload-when-stale';
import { type ActionReply, formAction, redirectWithNotice, unknownIntent } from '~/web/server/form-action.server';
import { saveEdits } from '~/web/server/save-edits.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { Differences } from '~/web/ui/text-change';
import { useEdits } from '~/web/ui/use-edits';
import { LeaveWarning } from '../../components/admin/leave-warning';
import { MarkdownEditor } from '../../components/admin/markdown-editor';
import { PublishedField } from '../../components/admin/published-field';
import { ActionButton } from '../../ui/action-button';
import { Alert } from '../../ui/alert';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { FormResult } from '../../ui/form-result';
import { Panel } from '../../ui/panel';
import { useSubmitting } from '../../ui/pending';
import type { Route } from './+types/pages.$slug';

const FORM = 'page-form';

export const meta = privateMeta('Edit Page');

type VersionedPage = EditablePage & { version: string };

const textOf = ({ title, body, published }: EditablePage) => ({ title, body, published: String(published) });

export const shouldRevalidate = reloadWhenStale;

export async function loader(args: Route.LoaderArgs): Promise<VersionedPage> {
  const { ctx, admin } = adminVisitOf(args);
  requirePermission(admin, 'content.read');
  const page = await getPage(ctx, args.params.slug);
  return { ...page, version: pageVersion(page) };
}

export function action(args: Route.ActionArgs): ActionReply {
  const { ctx, admin } = adminVisitOf(args);
  return formAction(args, async ({ intent, values }) => {
    if (intent === 'reset') {
      await resetPage(ctx, admin, args.params.slug, values.version);
      if (!isPageSlug(args.params.slug)) return redirectWithNotice('/admin/pages', { title: 'Page deleted' });
      return { notice: { title: 'Starting text restored' } };
    }
    if (intent !== 'save') throw unknownIntent(intent);
    await saveEdits(values, {
      async read() {
        const page = await loader(args);
        return { text: textOf(page), version: page.version };
      },
      save: ({ text, version }) => savePage(ctx, admin, args.params.slug, { ...parseInput(pageSchema, text), version }),
    });
    return { notice: { title: 'Page saved' } };
  });
}

export default function EditPage({ loaderData: page, actionData }: Route.ComponentProps): ReactNode {
  return (
    <div className="max-w-4xl">
      <EditorHeader
        title={page.title}
        description={pagePath(page.slug)}
        list={{ label: 'All Pages', to: '/admin/pages' }}
        publicPath={page.published && pagePath(page.slug)}
      />
      {!page.updated_at && (
        <Alert tone="warn" title="Review this starting text" className="mb-4">
          It describes what the software does and is not legal advice. Add who runs the site, and anything that your
          host, your mail provider or your country's law calls for. Saving removes the note about it from the public
          page.
        </Alert>
      )}
      <FormResult result={actionData} className="mb-4">
        <Differences
          differences={failureOf(actionData)?.differences}
          labels={{ title: 'Title', body: 'Text', published: 'Published' }}
        />
      </FormResult>
      <PageForm key={page.slug} page={page} result={actionData} />
    </div>
  );
}

function PageForm({ page, result }: { page: VersionedPage; result: ActionResult | undefined }): ReactNode {
  const { form, shown, isChanged, bind, discard } = useEdits(textOf(page), result);
  const isStartingText = !page.updated_at;
  const [wasStartingText, setWasStartingText] = useState(isStartingText);
  if (isStartingText !== wasStartingText) {
    setWasStartingText(isStartingText);
    if (isStartingText) discard(['title', 'body', 'published']);
  }
  const isOwn = !isPageSlug(page.slug);
  const saving = useSubmitting('save');
  return (
    <Panel>
      <div className="space-y-6">
        <div className="flex flex-wrap gap-4">
          <TextField label="Title" form={FORM} {...bind('title')} required className="flex-1 basis-64" />
          {isOwn && <PublishedField form={FORM} {...bind('published')} className="w-40" />}
        </div>
        <MarkdownEditor form={FORM} {...bind('body')} />
      </div>
      <div className="mt-5 flex flex-wrap justify-between gap-2">
        <Form ref={form} id={FORM} method="post">
          <input type="hidden" name="shown" value={JSON.stringify(shown)} />
          <Button type="submit" name="intent" value="save" variant="primary" disabled={saving}>
            Save Page
          </Button>
        </Form>
        {page.updated_at && (
          <ActionButton
            variant={isOwn ? 'danger' : 'ghost'}
            fields={{ intent: 'reset', version: page.version }}
            confirm={{
              title: isOwn ? 'Delete this page?' : 'Restore the starting text?',
              consequence: `${isOwn ? 'Links to it, in menus too, will lead nowhere.' : 'Your own text goes to the Bin.'} ${CAN_BE_UNDONE}`,
              label: isOwn ? 'Delete' : 'Restore',
            }}
          >
            {isOwn ? 'Delete' : 'Restore Starting Text'}
          </ActionButton>
        )}
      </div>
      <LeaveWarning unsaved={isChanged} />
    </Panel>
  );
}
