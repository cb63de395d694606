import { ArrowRight, CalendarX, FileQuestion, Flag, type IconNode, PencilLine } from 'lucide';
import type { ReactNode } from 'react';
import type { HealthItem } from '~/features/research/listing-checks/health-list';
import { FACT_LABELS, formatFact } from '~/shared/domain/catalog/facts';
import { driftedFacts, PROBLEM_LABELS } from '~/shared/domain/research/listing-health';
import { countOf } from '~/shared/lib/text';
import { OutsideLink } from '~/web/components/admin/outside-link';
import { limitLines } from '~/web/lib/limit-lines';
import { ActionButton } from '~/web/ui/action-button';
import { ButtonLink } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { RelativeTime } from '~/web/ui/time';
import { PagesSideBySide } from './pages-side-by-side';

function Issue({ icon, action, children }: { icon: IconNode; action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2 rounded-lg bg-sunken p-3">
      <div className="flex min-w-0 flex-1 basis-64 gap-2.5">
        <Icon shape={icon} className="mt-0.5 size-4 shrink-0 text-faint" />
        <div className="min-w-0 space-y-1">{children}</div>
      </div>
      {action}
    </div>
  );
}

function RenameButtons({ id, name }: { id: string; name: string }): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5">
      <ActionButton fields={{ intent: 'rename', id, name, accept: 'true' }} variant="primary" size="small">
        Use the new name
      </ActionButton>
      <ActionButton fields={{ intent: 'rename', id, name, accept: 'false' }} size="small">
        Keep the old name
      </ActionButton>
    </div>
  );
}

/** What there is to decide about a listing besides its verdict, each with the button that settles it. */
export function HealthIssues({ item }: { item: HealthItem }): ReactNode {
  const { id, facts } = item.agent;
  const doubted = driftedFacts(facts);
  const settleFacts = item.has_proposal ? (
    <ButtonLink to="/admin/review?view=changes" size="small">
      Review the new values
    </ButtonLink>
  ) : (
    <ActionButton fields={{ intent: 'confirm-facts', id, version: item.version }} size="small">
      Still true
    </ActionButton>
  );

  return (
    <>
      {item.pages && <PagesSideBySide agent={item.agent} pages={item.pages} />}
      {item.renamed_to && (
        <Issue icon={PencilLine} action={<RenameButtons id={id} name={item.renamed_to} />}>
          <p className="font-medium">New name</p>
          <p dir="auto">{item.renamed_to}</p>
        </Issue>
      )}
      {item.closure_notice && (
        <Issue icon={CalendarX}>
          <p className="font-medium">{item.closure_notice}</p>
          {item.agent.closure?.quote && (
            <q dir="auto" className="text-soft">
              {item.agent.closure.quote}
            </q>
          )}
        </Issue>
      )}
      {item.moved_to && (
        <Issue
          icon={ArrowRight}
          action={
            <ActionButton fields={{ intent: 'move', id, url: item.moved_to }} variant="primary" size="small">
              Use the new address
            </ActionButton>
          }
        >
          <p className="font-medium">New address</p>
          <OutsideLink url={item.moved_to} />
        </Issue>
      )}
      {doubted.length > 0 && (
        <Issue icon={FileQuestion} action={settleFacts}>
          <p className="font-medium">May have changed</p>
          {doubted.map((name) => (
            <p key={name} className="text-soft">
              {FACT_LABELS[name]}: {formatFact(name, facts[name]?.value)}. <q dir="auto">{facts[name]?.quote}</q> is no
              longer on <OutsideLink url={facts[name]?.source_url ?? ''}>its page</OutsideLink>.
            </p>
          ))}
        </Issue>
      )}
      {item.reports.map(({ kind, count, latest_at, notes }) => (
        <Issue
          key={kind}
          icon={Flag}
          action={
            <ActionButton fields={{ intent: 'dismiss', id, kind, until: latest_at }} size="small">
              {count === 1 ? 'Close report' : 'Close reports'}
            </ActionButton>
          }
        >
          <p>
            <span className="me-1 font-medium">{PROBLEM_LABELS[kind]}</span>{' '}
            <span className="whitespace-nowrap text-faint">
              {countOf(count, 'report')}, <RelativeTime at={latest_at} />
            </span>
          </p>
          {notes.map((note) => (
            <blockquote
              key={note}
              dir="auto"
              className="border-s-2 border-line-strong ps-2.5 whitespace-pre-line text-soft wrap-anywhere"
            >
              {limitLines(note)}
            </blockquote>
          ))}
        </Issue>
      ))}
    </>
  );
}
