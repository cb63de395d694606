import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { findAgents } from '~/features/catalog/search/find-agents';
import { getCollection } from '~/features/publishing/collections/admin-collections';
import {
  addToCollection,
  moveInCollection,
  removeFromCollection,
} from '~/features/publishing/collections/collection-items';
import { deleteCollection, saveCollection } from '~/features/publishing/collections/save-collection';
import type { PublicAgent } from '~/shared/domain/catalog/agent';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { collectionPath } from '~/shared/domain/common/paths';
import type { AdminCollection } from '~/shared/domain/publishing/collection';
import { collectionSchema } from '~/shared/domain/publishing/collection-schemas';
import { CAN_BE_UNDONE } from '~/shared/domain/site/bin';
import type { FormText } from '~/shared/lib/form-text';
import { AgentFinder } from '~/web/components/admin/collections/agent-finder';
import { CollectionItem } from '~/web/components/admin/collections/collection-item';
import { EditorHeader } from '~/web/components/admin/editor-header';
import { LeaveWarning } from '~/web/components/admin/leave-warning';
import { PublishedField } from '~/web/components/admin/published-field';
import { failureOf } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { reloadWhenStale } from '~/web/lib/reload-when-stale';
import { type ActionReply, formAction, redirectWithNotice, unknownIntent } from '~/web/server/form-action.server';
import { saveEdits } from '~/web/server/save-edits.server';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Button } from '~/web/ui/button';
import { TextArea, TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import { Differences } from '~/web/ui/text-change';
import { useEdits } from '~/web/ui/use-edits';
import type { Route } from './+types/collections.$id';

const FORM = 'collection-form';
const SUGGESTED = 8;

export const meta = privateMeta('Edit Collection');

export const shouldRevalidate = reloadWhenStale;

/** Each note is a field of its own, so that two editors' notes on different agents both survive. */
const noteField = (agentId: string): string => `notes.${agentId}`;

const textOf = ({ title, introduction, published, items }: AdminCollection): FormText => ({
  title,
  introduction,
  published: String(published),
  ...Object.fromEntries(items.map(({ agent, note }) => [noteField(agent.id), note])),
});

interface Editor {
  collection: AdminCollection;
  search: string;
  found: PublicAgent[];
}

export async function loader(args: Route.LoaderArgs): Promise<Editor> {
  const { ctx, admin } = adminVisitOf(args);
  const collection = await getCollection(ctx, admin, args.params.id);
  const search = queryOf(args).get('find')?.trim() ?? '';
  const chosen = new Set(collection.items.map(({ agent }) => agent.id));
  const { items } = await findAgents(ctx, {
    ...(search ? { q: search } : { sort: 'popular' }),
    promotable: true,
    limit: SUGGESTED + chosen.size,
  });
  return { collection, search, found: items.filter(({ id }) => !chosen.has(id)).slice(0, SUGGESTED) };
}

function saveForm(args: Route.ActionArgs, values: FormText): Promise<void> {
  const { ctx, admin } = adminVisitOf(args);
  return saveEdits(values, {
    async read() {
      const collection = await getCollection(ctx, admin, args.params.id);
      return { text: textOf(collection), version: collection.version };
    },
    save({ text, version }) {
      const noted = Object.entries(text).filter(([field]) => field.startsWith(noteField('')));
      const notes = Object.fromEntries(noted.map(([field, note]) => [field.slice(noteField('').length), note]));
      return saveCollection(ctx, admin, args.params.id, {
        ...parseInput(collectionSchema, { ...text, notes }),
        version,
      });
    },
  });
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ intent, values }) => {
    const { ctx, admin } = adminVisitOf(args);
    const item = { id: args.params.id, agentId: values.agent ?? '' };
    switch (intent) {
      case 'save':
        await saveForm(args, values);
        return { notice: { title: 'Collection saved' } };
      case 'add':
        await addToCollection(ctx, admin, item);
        return {};
      case 'remove':
        await removeFromCollection(ctx, admin, item);
        return {};
      case 'up':
      case 'down':
        await moveInCollection(ctx, admin, { ...item, by: intent === 'up' ? -1 : 1 });
        return {};
      case 'delete':
        await deleteCollection(ctx, admin, item.id, values.version);
        return redirectWithNotice('/admin/collections', { title: 'Collection deleted' });
      default:
        throw unknownIntent(intent);
    }
  });

export default function EditCollection({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { collection, search, found } = loaderData;
  const { items } = collection;
  const { form, shown, isChanged, bind } = useEdits(textOf(collection), actionData);
  const labels = {
    title: 'Title',
    introduction: 'Introduction',
    published: 'Published',
    ...Object.fromEntries(items.map(({ agent }) => [noteField(agent.id), `Note on ${agent.name}`])),
  };

  return (
    <>
      <EditorHeader
        title={collection.title}
        description={collectionPath(collection.slug)}
        list={{ label: 'All Collections', to: '/admin/collections' }}
        publicPath={collection.published && collectionPath(collection.slug)}
      />
      <FormResult result={actionData} className="mb-4">
        <Differences differences={failureOf(actionData)?.differences} labels={labels} />
      </FormResult>
      <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="space-y-6">
          <Panel>
            <div className="grid gap-4 sm:grid-cols-[1fr_10rem]">
              <TextField label="Title" form={FORM} required {...bind('title')} />
              <PublishedField form={FORM} {...bind('published')} />
              <TextArea label="Introduction" form={FORM} className="col-span-full" {...bind('introduction')} />
            </div>
          </Panel>
          <Panel
            title="Agents"
            description="Search engines are shown a collection once three agents have a note."
            flush
          >
            {items.length === 0 && (
              <p className="p-4 text-sm text-faint">None yet. Find the first under “Add an agent”.</p>
            )}
            <ol className="divide-y">
              {items.map((item, place) => (
                <CollectionItem
                  key={item.agent.id}
                  {...item}
                  form={FORM}
                  note={bind(noteField(item.agent.id))}
                  isFirst={place === 0}
                  isLast={place === items.length - 1}
                />
              ))}
            </ol>
          </Panel>
          <div className="flex flex-wrap justify-between gap-2">
            <Form ref={form} id={FORM} method="post" preventScrollReset>
              <input type="hidden" name="shown" value={JSON.stringify(shown)} />
              <Button type="submit" name="intent" value="save" variant="primary" disabled={useSubmitting('save')}>
                Save Collection
              </Button>
            </Form>
            <ActionButton
              variant="danger"
              fields={{ intent: 'delete', version: collection.version }}
              confirm={{
                title: 'Delete this collection?',
                consequence: `Its agents stay in the directory. ${CAN_BE_UNDONE}`,
                label: 'Delete',
              }}
            >
              Delete
            </ActionButton>
          </div>
        </div>
        <AgentFinder search={search} found={found} />
      </div>
      <LeaveWarning unsaved={isChanged} />
    </>
  );
}
