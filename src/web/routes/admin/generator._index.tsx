import type { ReactNode } from 'react';
import { Form, redirect } from 'react-router';
import { generatorStatus } from '~/features/research/generator/generator-status';
import { takesPastedUrls } from '~/features/research/generator/sources/source-settings';
import { type SourceState, sourceStates } from '~/features/research/generator/sources/source-states';
import { generateFromUrls } from '~/features/research/generator/start-run';
import { setSchedule } from '~/features/site/ai/ai-settings';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { type GeneratorStatus, MAX_AGENTS_PER_RUN, runPath } from '~/shared/domain/research/generator';
import { pastedUrlsSchema } from '~/shared/domain/research/generator-schemas';
import { countOf } from '~/shared/lib/text';
import { GeneratorPanel } from '~/web/components/admin/generator/generator-panel';
import { SourceList } from '~/web/components/admin/generator/source-list';
import { IfPermitted } from '~/web/components/admin/permitted';
import { failureOf } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Button, ButtonLink } from '~/web/ui/button';
import { TextArea } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { PageHeader } from '~/web/ui/page-header';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import { useKeptResult } from '~/web/ui/use-kept-result';
import { useResetOnSuccess } from '~/web/ui/use-reset-on-success';
import type { Route } from './+types/generator._index';

export const meta = privateMeta('Generator');

interface Loaded {
  status: GeneratorStatus;
  sources: SourceState[];
  pasted: number;
  takesPasted: boolean;
}

export async function loader(args: Route.LoaderArgs): Promise<Loaded> {
  const { ctx, admin } = adminVisitOf(args);
  return {
    status: await generatorStatus(ctx),
    takesPasted: await takesPastedUrls(ctx),
    ...(await sourceStates(ctx, admin)),
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values, intent }) => {
    const { ctx, admin } = adminVisitOf(args);
    if (intent === 'schedule') {
      await setSchedule(ctx, admin, values.on === 'true');
      return {
        notice: { title: values.on === 'true' ? 'The generator will run every 4 hours' : 'The schedule is paused' },
      };
    }
    if (intent !== 'paste') throw unknownIntent(intent);
    const run = await generateFromUrls(ctx, admin, parseInput(pastedUrlsSchema, values).urls);
    if (run) return redirect(runPath(run.id), 303);
    return {
      notice: {
        tone: 'info',
        title: 'A run is in progress',
        description: 'These addresses come first in the next one.',
      },
    };
  });

export default function Generator({
  loaderData: { status, sources, pasted, takesPasted },
  actionData,
}: Route.ComponentProps): ReactNode {
  const result = useKeptResult(actionData);
  const pasting = useSubmitting('paste');
  const form = useResetOnSuccess(result);

  return (
    <>
      <PageHeader
        title="Generator"
        description="Finds real products, drafts each from its own pages, and keeps only the facts that a quote bears out. Only you publish."
        actions={
          <IfPermitted to="settings.write">
            <ActionButton fields={{ intent: 'schedule', on: String(!status.schedule_on) }}>
              {status.schedule_on ? 'Pause schedule' : 'Turn on schedule'}
            </ActionButton>
          </IfPermitted>
        }
      />
      <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <GeneratorPanel status={status} />
        <div className="min-w-0 space-y-4">
          <Panel
            title="Draft from URLs"
            description={
              pasted > 0 &&
              `${countOf(pasted, 'address', 'addresses')} waiting${takesPasted ? ' for the next run' : ''}`
            }
          >
            <Form ref={form} method="post" className="space-y-3">
              <input type="hidden" name="intent" value="paste" />
              <TextArea
                label="Product pages"
                name="urls"
                required
                spellCheck={false}
                placeholder="https://example.com"
                disabled={!takesPasted}
                hint={
                  takesPasted
                    ? `One a line, up to ${MAX_AGENTS_PER_RUN}.`
                    : 'Pasted URLs are switched off. Turn them on under “Edit sources”.'
                }
                defaultValue={failureOf(result)?.values.urls}
              />
              <FormResult result={result} />
              <Button type="submit" disabled={pasting || !takesPasted}>
                Draft these
              </Button>
            </Form>
          </Panel>
          <Panel
            title="Sources"
            flush
            actions={
              <IfPermitted to="settings.write">
                <ButtonLink to="/admin/settings/sources" size="small" variant="ghost">
                  Edit sources
                </ButtonLink>
              </IfPermitted>
            }
          >
            <SourceList sources={sources} />
          </Panel>
        </div>
      </div>
    </>
  );
}
