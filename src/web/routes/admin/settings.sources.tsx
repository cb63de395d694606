import type { ReactNode } from 'react';
import { Form } from 'react-router';
import {
  type ShownSourceSettings,
  saveSourceSettings,
  showSourceSettings,
} from '~/features/research/generator/sources/source-settings';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { DISCOVERY_SOURCE_LABELS } from '~/shared/domain/research/generator';
import { type SourcesForm, sourcesFormSchema } from '~/shared/domain/research/generator-schemas';
import { failureOf, fieldError } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { type RefilledField, refilledField } from '~/web/lib/refilled-field';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { Button } from '~/web/ui/button';
import { Checkbox, TextArea, TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import { useResetOnSuccess } from '~/web/ui/use-reset-on-success';
import type { Route } from './+types/settings.sources';

export const meta = privateMeta('Sources');

export function loader(args: Route.LoaderArgs): Promise<ShownSourceSettings> {
  const { ctx, admin } = adminVisitOf(args);
  return showSourceSettings(ctx, admin);
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values }) => {
    const { ctx, admin } = adminVisitOf(args);
    await saveSourceSettings(ctx, admin, parseInput(sourcesFormSchema, values));
    return { notice: { title: 'Sources saved' } };
  });

const QUERY_HINTS = {
  github: "GitHub's search syntax. The most starred come first.",
  hacker_news: 'Words in the story. The newest come first.',
  mcp_registry: "Part of a server's name, or empty for all.",
  hugging_face: 'Words in the name. The most liked come first.',
};

export default function Sources({ loaderData: settings, actionData }: Route.ComponentProps): ReactNode {
  const saving = useSubmitting();
  const form = useResetOnSuccess(actionData);

  const typed = failureOf(actionData)?.values;
  const field = (name: keyof SourcesForm, stored: string | number): RefilledField =>
    refilledField(actionData, name, stored);
  const group = (source: keyof typeof QUERY_HINTS | 'feed' | 'pasted', label: string, fields: ReactNode): ReactNode => (
    <fieldset aria-label={label} className="grid min-w-0 gap-4 border-b p-4 sm:grid-cols-2">
      <Checkbox
        label={label}
        name={`${source}_enabled`}
        defaultChecked={typed ? `${source}_enabled` in typed : settings[source].enabled}
        className="col-span-full"
      />
      {fields}
    </fieldset>
  );
  const search = (source: keyof typeof QUERY_HINTS, more?: ReactNode): ReactNode =>
    group(
      source,
      DISCOVERY_SOURCE_LABELS[source],
      <>
        <TextField label="Query" hint={QUERY_HINTS[source]} {...field(`${source}_query`, settings[source].query)} />
        <TextField
          label="Address"
          inputMode="url"
          hint="For a mirror. Empty restores the usual one."
          {...field(`${source}_base_url`, settings[source].base_url)}
        />
        {more}
      </>,
    );

  return (
    <Panel
      title="Sources"
      description="Where the generator looks for products. Each keeps its place between runs, and starts again when its query changes."
      flush
    >
      <Form ref={form} method="post">
        {search(
          'github',
          <div className="space-y-2.5">
            <TextField
              label="Token"
              name="github_key"
              type="password"
              autoComplete="new-password"
              hint={
                settings.has_github_token
                  ? 'One is stored. Leave this empty to keep it.'
                  : 'Optional. It raises the rate limit.'
              }
              error={fieldError(actionData, 'github_key')}
            />
            {settings.has_github_token && <Checkbox name="github_remove_token" label="Remove the stored token" />}
          </div>,
        )}
        {search(
          'hacker_news',
          <TextField
            label="Least points"
            type="number"
            min={0}
            required
            {...field('hacker_news_min_points', settings.hacker_news.min_points)}
          />,
        )}
        {search('hugging_face')}
        {search('mcp_registry')}
        {group(
          'feed',
          'RSS and Atom feeds',
          <>
            <TextArea
              label="Feed addresses"
              rows={3}
              hint="One a line. Each item's link is a candidate."
              {...field('feed_urls', settings.feed.urls.join('\n'))}
            />
            <TextField
              label="Only items that mention"
              hint="Phrases separated by commas, or empty for all."
              {...field('feed_query', settings.feed.query)}
            />
          </>,
        )}
        {group(
          'pasted',
          'Pasted URLs',
          <p className="col-span-full text-[0.8125rem] text-faint">
            Addresses given on the Generator page come before every other source. While this is off, none are taken and
            those in line stay there.
          </p>,
        )}
        <div className="space-y-3 p-4">
          <FormResult result={actionData} />
          <Button type="submit" variant="primary" disabled={saving}>
            Save Sources
          </Button>
        </div>
      </Form>
    </Panel>
  );
}
