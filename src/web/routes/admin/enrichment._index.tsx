import { WandSparkles } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type ModelCost, modelCost, startModelRun } from '~/features/research/enrichment/model-run';
import { enrichUnread, startEnrichment } from '~/features/research/enrichment/start-run';
import { type EnrichmentOverview, enrichmentOverview } from '~/features/research/enrichment/view-runs';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import { enrichmentActionSchema, enrichmentQuerySchema } from '~/shared/domain/research/enrichment-schemas';
import { countOf, formatCount } from '~/shared/lib/text';
import { ModelCostPanel } from '~/web/components/admin/enrichment/model-cost-panel';
import { StateBadge } from '~/web/components/admin/enrichment/state-badge';
import { IfPermitted } from '~/web/components/admin/permitted';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction, redirectWithNotice } from '~/web/server/form-action.server';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { EmptyState } from '~/web/ui/empty-state';
import { FormResult } from '~/web/ui/form-result';
import { PageHeader } from '~/web/ui/page-header';
import { Pagination } from '~/web/ui/pagination';
import { Panel, Stat } from '~/web/ui/panel';
import { Table } from '~/web/ui/table';
import { RelativeTime } from '~/web/ui/time';
import type { Route } from './+types/enrichment._index';

interface Loaded extends EnrichmentOverview {
  cost: ModelCost | null;
  query: { page: number; count: number; price?: number | undefined };
}

export const meta = privateMeta('Enrichment');

export async function loader(args: Route.LoaderArgs): Promise<Loaded> {
  const { ctx, admin } = adminVisitOf(args);
  const query = parseInput(enrichmentQuerySchema, Object.fromEntries(queryOf(args)));
  return { ...(await enrichmentOverview(ctx, admin, query.page)), cost: await modelCost(ctx, admin), query };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values }) => {
    const { ctx, admin } = adminVisitOf(args);
    const input = parseInput(enrichmentActionSchema, values);
    const { id, count } = await (input.intent === 'start-model'
      ? startModelRun(ctx, admin, input)
      : input.intent === 'start-unread'
        ? enrichUnread(ctx, admin)
        : startEnrichment(ctx, admin, { label: 'All listings' }));
    return redirectWithNotice(`/admin/enrichment/${id}`, { title: `Enriching ${countOf(count, 'listing')}` });
  });

export default function Enrichment({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { coverage, enrichable, unread, isOn, hasBrowser, runs, total, cost, query } = loaderData;
  const share = (count: number): string => `${Math.round((100 * count) / (coverage.listings || 1))}% of those listed`;

  return (
    <>
      <PageHeader title="Enrichment" description="Fills in what listings lack, from each product’s own sources." />
      <div className="space-y-5">
        <FormResult result={actionData} />
        <dl className="grid grid-cols-2 gap-3 lg:grid-cols-4">
          <Stat label="Not read yet" value={formatCount(unread)} note={`Of ${countOf(enrichable, 'listing')}`} />
          <Stat label="With a logo" value={formatCount(coverage.logos)} note={share(coverage.logos)} />
          <Stat label="With a fact" value={formatCount(coverage.facts)} note={share(coverage.facts)} />
          <Stat label="With stars and activity" value={formatCount(coverage.figures)} note={share(coverage.figures)} />
        </dl>

        <Panel
          title="From sites and repositories"
          description="Needs no AI key, and replaces nothing that a person wrote."
          actions={
            <IfPermitted to="content.write">
              {unread < enrichable && <ActionButton fields={{ intent: 'start-all' }}>Read all again</ActionButton>}
              {unread > 0 && (
                <ActionButton fields={{ intent: 'start-unread' }} variant="primary">
                  Enrich {countOf(unread, 'listing')}
                </ActionButton>
              )}
            </IfPermitted>
          }
        >
          <div className="max-w-prose space-y-2 text-sm text-soft">
            <p>
              Logos, social images, proper names, links, stated prices, licences, MCP and A2A details, stars and
              releases. {hasBrowser ? 'Screenshots too.' : 'Screenshots need a browser, named in CHROMIUM_PATH.'}
            </p>
            <p>
              {isOn
                ? 'Newly published listings are enriched as they arrive.'
                : 'While “Fetch for entries” is off in Settings, nothing starts by itself.'}
            </p>
          </div>
        </Panel>

        <ModelCostPanel cost={cost} count={query.count} price={query.price} />

        <Panel title="Runs" description="Each can be undone as a whole, for 90 days." flush>
          {runs.length === 0 ? (
            <EmptyState icon={WandSparkles} title="No run yet">
              Start one above, or for some listings from All agents.
            </EmptyState>
          ) : (
            <Table label="Runs" columns={['Run', 'State', 'Listings', 'By', 'When']}>
              {runs.map((run) => (
                <tr key={run.id}>
                  <td>
                    <Link to={run.id} dir="auto" className="link block max-w-80 truncate font-medium">
                      {run.label}
                    </Link>
                  </td>
                  <td>
                    <StateBadge state={run.state} />
                  </td>
                  <td className="tabular-nums">{formatCount(run.listings)}</td>
                  <td className="whitespace-nowrap text-soft">{run.actor}</td>
                  <td className="text-soft">
                    <RelativeTime at={run.created_at} />
                  </td>
                </tr>
              ))}
            </Table>
          )}
        </Panel>
      </div>
      <Pagination page={query.page} total={total} pageSize={PAGE_SIZE} />
    </>
  );
}
