import { ScrollText } from 'lucide';
import type { ReactNode } from 'react';
import { Form, Link, useSearchParams } from 'react-router';
import { type AuditLine, auditChoices, listAudit } from '~/features/site/audit/list-audit';
import { adminAgentPath } from '~/shared/domain/common/paths';
import { AuditDetails } from '~/web/components/admin/access/audit-details';
import { privateMeta } from '~/web/lib/page-meta';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import { Button, ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { SelectField } from '~/web/ui/fields';
import { PageHeader } from '~/web/ui/page-header';
import { CursorPagination } from '~/web/ui/pagination';
import { Panel } from '~/web/ui/panel';
import { formatDateTime } from '~/web/ui/time';
import type { Route } from './+types/audit';

export const meta = privateMeta('Audit log');

interface AuditPage {
  items: AuditLine[];
  next_cursor: string | null;
  actors: string[];
  areas: string[];
}

export async function loader(args: Route.LoaderArgs): Promise<AuditPage> {
  const { ctx, admin } = adminVisitOf(args);
  const { actor, area, subject, cursor } = Object.fromEntries(queryOf(args));
  return {
    ...(await listAudit(ctx, admin, { actor, area, subject, cursor, limit: 50 })),
    ...(await auditChoices(ctx, admin)),
  };
}

export default function Audit({ loaderData: { items, next_cursor, actors, areas } }: Route.ComponentProps): ReactNode {
  const [query] = useSearchParams();
  const isFiltered = ['actor', 'area', 'subject'].some((name) => query.get(name));
  return (
    <div className="max-w-5xl">
      <PageHeader title="Audit log" description="Who changed what, newest first. Nobody can edit it here." />
      <Form key={query.toString()} className="mb-4 flex flex-wrap items-end gap-2">
        <SelectField
          label="Who"
          name="actor"
          defaultValue={query.get('actor') ?? ''}
          className="flex-1 basis-36 sm:max-w-64"
        >
          <option value="">Anyone</option>
          {actors.map((actor) => (
            <option key={actor}>{actor}</option>
          ))}
        </SelectField>
        <SelectField
          label="Area"
          name="area"
          defaultValue={query.get('area') ?? ''}
          className="flex-1 basis-24 sm:max-w-44"
        >
          <option value="">Any</option>
          {areas.map((area) => (
            <option key={area}>{area}</option>
          ))}
        </SelectField>
        <Button type="submit">Filter</Button>
        {isFiltered && (
          <ButtonLink to="/admin/audit" variant="ghost">
            Show all
          </ButtonLink>
        )}
      </Form>
      <Panel flush>
        {items.length === 0 && (
          <EmptyState
            icon={ScrollText}
            title={isFiltered ? 'Nothing matches these filters' : 'Nothing has been changed yet'}
          >
            Each change that an administrator, a token or a command makes is listed here.
          </EmptyState>
        )}
        <ol className="divide-y">
          {items.map((line) => (
            <Line key={line.id} {...line} />
          ))}
        </ol>
      </Panel>
      <CursorPagination next={next_cursor} />
    </div>
  );
}

function Line({ actor, action, summary, subject_id, details, created_at }: AuditLine): ReactNode {
  const agentId = action.startsWith('agent.') && action !== 'agent.delete' && subject_id;
  return (
    <li className="grid gap-x-6 gap-y-1 px-4 py-2.5 text-sm md:grid-cols-[1fr_13rem_11.5rem]">
      <div className="min-w-0">
        <p dir="auto">
          {agentId ? (
            <Link to={adminAgentPath(agentId)} className="link">
              {summary}
            </Link>
          ) : (
            summary
          )}
        </p>
        <AuditDetails details={details} />
      </div>
      <div className="flex min-w-0 flex-wrap gap-x-3 text-[0.8125rem] text-faint md:contents">
        <span className="min-w-0 md:text-soft">{actor}</span>
        <time dateTime={created_at.toISOString()} className="tabular-nums md:text-end">
          {formatDateTime(created_at)}
        </time>
      </div>
    </li>
  );
}
