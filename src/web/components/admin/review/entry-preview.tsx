import type { ReactNode } from 'react';
import type { AdminAgent } from '~/shared/domain/catalog/agent';
import { DETAIL_LABELS, detailNamesIn } from '~/shared/domain/catalog/details';
import { FACT_LABELS, FACT_NAMES, type FactName, formatFact } from '~/shared/domain/catalog/facts';
import { pricingConflicts } from '~/shared/domain/catalog/pricing';
import { openDoubts } from '~/shared/domain/review/doubts';
import { approvalRefusal, type Duplicate } from '~/shared/domain/review/review';
import { partText } from '~/shared/domain/review/statement-text';
import { DetailEvidence } from '~/web/components/admin/agents/detail-evidence';
import { Doubt, DroppedFacts, PreviewHeading, PreviewSection, Warnings } from '~/web/components/admin/agents/evidence';
import { FactEvidence } from '~/web/components/admin/agents/fact-evidence';
import { OutsideLink } from '~/web/components/admin/outside-link';
import { PricingConflicts } from '~/web/components/submit/pricing-conflicts';
import { Alert } from '~/web/ui/alert';
import { Badge } from '~/web/ui/badge';
import { Checkbox } from '~/web/ui/fields';
import { RelativeTime } from '~/web/ui/time';
import { useJson } from '~/web/ui/use-json';
import { DuplicateList } from '../agents/duplicate-list';
import { SOURCE_LABELS } from '../agents/labels';

/** Stepping past an entry should not make the server search for its neighbours. */
const LOOK_UP_AFTER_MS = 200;

interface QueueEntryPreviewProps {
  agent: AdminAgent;
  twins: readonly Duplicate[];
  /** The doubted facts that the reviewer has ticked. */
  confirmed: readonly string[];
  onToggle(name: FactName): void;
}

export function QueueEntryPreview({ agent, twins, confirmed, onToggle }: QueueEntryPreviewProps): ReactNode {
  const refusal = approvalRefusal(agent);
  const facts = FACT_NAMES.flatMap((name) => (agent.facts[name] ? { name, fact: agent.facts[name] } : []));
  const doubts = openDoubts(agent.review_notes, agent.facts).flatMap((name) => {
    const doubt = agent.review_notes.doubted?.[name];
    return doubt ? { name, ...doubt } : [];
  });
  const details = detailNamesIn(agent.details);
  const neighbours = useSameSite(agent.id);
  const duplicates = [...twins, ...(neighbours ?? [])];
  const links = Object.entries({
    Image: agent.image_url,
    'Affiliate link': agent.affiliate_url,
    'Second URL': agent.url,
  });

  return (
    <>
      <PreviewHeading agent={agent} />
      {refusal && (
        <Alert tone="warn" title={refusal.message}>
          Edit the entry to fix this, or reject it.
        </Alert>
      )}
      <Warnings {...agent.review_notes} />
      <PricingConflicts conflicts={pricingConflicts(agent)} />
      <p dir="auto" className="max-w-[70ch] whitespace-pre-line">
        {agent.description || <span className="text-faint">No description.</span>}
      </p>
      <div className="space-y-2 text-[0.8125rem] text-faint">
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {agent.subscription_plan && <Badge tone="accent">{agent.subscription_plan}</Badge>}
          {agent.tags.map((tag) => (
            <Badge key={tag}>{tag}</Badge>
          ))}
        </div>
        <p>
          {SOURCE_LABELS[agent.source]}, <RelativeTime at={agent.created_at} />
          {agent.submitter_email &&
            `, by ${agent.submitter_email} (${agent.submitter_confirmed ? 'confirmed' : 'not confirmed'})`}{' '}
          · /agents/{agent.slug}
        </p>
        {links.map(
          ([label, url]) =>
            url && (
              <p key={label}>
                {label}: <OutsideLink url={url} />
              </p>
            ),
        )}
      </div>
      {!neighbours && <Alert tone="warn" title="Listings on the same site could not be looked up." />}
      {duplicates.length > 0 && (
        <PreviewSection title="Likely duplicates">
          <div className="rounded-lg border border-warn/40 p-3">
            <DuplicateList duplicates={duplicates} />
          </div>
        </PreviewSection>
      )}
      {facts.length > 0 && (
        <PreviewSection
          title={facts.some(({ fact }) => fact.quote) ? 'Facts: does each quote mean what it claims?' : 'Facts'}
        >
          <ul className="divide-y border-y text-sm">
            {facts.map(({ name, fact }) => (
              <li key={name} className="grid items-center gap-x-4 gap-y-1.5 py-2.5 @lg:grid-cols-[11rem_minmax(0,1fr)]">
                <p className="min-w-0">
                  <span className="block text-[0.8125rem] text-faint">{FACT_LABELS[name]}</span>
                  <span className="font-medium">{formatFact(name, fact.value)}</span>
                </p>
                <FactEvidence fact={fact} />
              </li>
            ))}
          </ul>
        </PreviewSection>
      )}
      {details.length > 0 && (
        <PreviewSection title="Details">
          <ul className="divide-y border-y text-sm">
            {details.map((name) => (
              <li key={name} className="grid gap-x-4 gap-y-1.5 py-2.5 @lg:grid-cols-[11rem_minmax(0,1fr)]">
                <p className="text-[0.8125rem] text-faint">{DETAIL_LABELS[name]}</p>
                <div className="min-w-0 space-y-1.5">
                  {!name.endsWith('_url') && (
                    <p dir="auto" className="whitespace-pre-line wrap-anywhere">
                      {partText(agent, name)}
                    </p>
                  )}
                  <DetailEvidence name={name} details={agent.details} />
                </div>
              </li>
            ))}
          </ul>
        </PreviewSection>
      )}
      {doubts.length > 0 && (
        <PreviewSection title="Doubted: published only if you tick it">
          <ul className="divide-y border-y text-sm">
            {doubts.map(({ name, fact, reason }) => (
              <li key={name} className="grid gap-x-4 gap-y-1.5 py-2.5 @lg:grid-cols-[11rem_minmax(0,1fr)]">
                <Checkbox
                  label={`${FACT_LABELS[name]}: ${formatFact(name, fact.value)}`}
                  checked={confirmed.includes(name)}
                  onChange={() => onToggle(name)}
                />
                <div className="min-w-0 space-y-1.5">
                  <Doubt reason={reason} />
                  <FactEvidence fact={fact} />
                </div>
              </li>
            ))}
          </ul>
        </PreviewSection>
      )}
      <DroppedFacts {...agent.review_notes} />
    </>
  );
}

/** Null where the look-up failed. */
function useSameSite(agentId: string): Duplicate[] | null {
  const path = `/admin/review/${agentId}/duplicates`;
  const found = useJson<Duplicate[]>(path, LOOK_UP_AFTER_MS) ?? [];
  return found instanceof Error ? null : found.filter(({ likeness }) => likeness === 'site');
}
