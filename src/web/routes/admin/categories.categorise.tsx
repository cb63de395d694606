import { WandSparkles } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { categorisingSetting } from '~/features/catalog/categorise/categorise-jobs';
import { modelState } from '~/features/catalog/embeddings/serving-model';
import {
  type CategorisingOverview,
  categorisingOverview,
  requestCategorisingUndo,
  startCategorising,
} from '~/features/review/categories/manage-categorising';
import { saveSettingAsAdmin } from '~/features/site/settings/settings';
import { countOf, formatCount } from '~/shared/lib/text';
import { SECOND } from '~/shared/lib/time';
import { CategoriesHeader } from '~/web/components/admin/categories/categories-header';
import { CategoryRunList } from '~/web/components/admin/categories/run-list';
import { IfPermitted } from '~/web/components/admin/permitted';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Alert } from '~/web/ui/alert';
import { ButtonLink } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { Panel, Stat } from '~/web/ui/panel';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/categories.categorise';

export const meta = privateMeta('Categorise');

export async function loader(args: Route.LoaderArgs): Promise<CategorisingOverview & { noModel: string | null }> {
  const { ctx, admin } = adminVisitOf(args);
  const state = modelState(ctx);
  const noModel = state.status === 'off' || state.status === 'failed' ? state.reason : null;
  return { ...(await categorisingOverview(ctx, admin)), noModel };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ intent, values }) => {
    const { ctx, admin } = adminVisitOf(args);
    if (intent === 'start') await startCategorising(ctx, admin);
    else if (intent === 'undo') await requestCategorisingUndo(ctx, admin, values.run ?? '');
    else if (intent !== 'new-arrivals') throw unknownIntent(intent);
    else await saveSettingAsAdmin(ctx, admin, categorisingSetting, { new_arrivals: values.on === 'true' });
    return {};
  });

export default function Categorise({ loaderData }: Route.ComponentProps): ReactNode {
  const { agents, untagged, automatic, open, new_arrivals, runs, noModel } = loaderData;
  const isBusy = runs.some(({ state }) => state === 'running' || state === 'undoing');
  const hasSuggestions = open > 0 && runs[0]?.state === 'done';
  useRefresh(isBusy ? 2 * SECOND : null);

  return (
    <>
      <CategoriesHeader description="Learns from your categories and from the agents that people have tagged." />
      <div className="space-y-5">
        {noModel && (
          <Alert tone="warn" title="Without the model, it goes by words alone and places fewer agents.">
            <span className="wrap-anywhere">{noModel} </span>
            <IfPermitted to="settings.read">
              <Link to="/admin/settings/search" className="link">
                Search settings
              </Link>
            </IfPermitted>
          </Alert>
        )}
        <dl className="grid gap-3 sm:grid-cols-3">
          <Stat
            label="Chosen by people"
            value={formatCount(agents - untagged - automatic)}
            note="Never changed by a run"
          />
          <Stat
            label="Automatic"
            value={formatCount(automatic)}
            note={
              <Link to="/admin/categories/settle?view=applied" className="link">
                Check them
              </Link>
            }
          />
          <Stat
            label="No category"
            value={formatCount(untagged)}
            note={untagged > open && `${formatCount(untagged - open)} left so by a person`}
          />
        </dl>
        <Panel
          title="Categorise by meaning"
          description="What is sure is applied and marked as automatic. The rest waits under Settle."
        >
          <IfPermitted to="content.write">
            <div className="mb-4 flex flex-wrap gap-2">
              <ActionButton
                fields={{ intent: 'start' }}
                variant={hasSuggestions ? 'secondary' : 'primary'}
                disabled={isBusy || open === 0}
              >
                <Icon shape={WandSparkles} /> Categorise {countOf(open, 'agent')}
              </ActionButton>
              {hasSuggestions && (
                <ButtonLink to="/admin/categories/settle" variant="primary">
                  Settle the rest
                </ButtonLink>
              )}
            </div>
          </IfPermitted>
          <div className="flex flex-wrap items-center gap-x-3 gap-y-2 text-sm text-soft">
            New agents with no tag {new_arrivals ? 'are categorised every hour.' : 'wait until you start a run.'}
            <IfPermitted to="content.write">
              <ActionButton size="small" fields={{ intent: 'new-arrivals', on: String(!new_arrivals) }}>
                {new_arrivals ? 'Turn that off' : 'Run every hour'}
              </ActionButton>
            </IfPermitted>
          </div>
        </Panel>
        {isBusy && <p className="without-js text-sm text-soft">Reload this page to see how far it has come.</p>}
        {runs.length > 0 && (
          <Panel title="Latest runs" flush>
            <CategoryRunList runs={runs} />
          </Panel>
        )}
      </div>
    </>
  );
}
