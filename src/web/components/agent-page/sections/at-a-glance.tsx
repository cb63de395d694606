import type { ReactNode } from 'react';
import type { DetailedAgent } from '~/shared/domain/catalog/agent';
import { impliedFacts } from '~/shared/domain/catalog/implied-facts';
import { countOf } from '~/shared/lib/text';
import { daysAgo } from './days-ago';

interface Answer {
  label: string;
  value: string;
  note?: string | undefined | false;
}

function price(agent: DetailedAgent): Answer | undefined {
  const { facts, subscription_plan: plan } = agent;
  const implied = impliedFacts(agent);
  const start = facts.starting_price?.value ?? implied.starting_price?.text;
  const isFree = facts.free_tier?.value ?? Boolean(implied.free_tier);
  if (plan === 'Free') return { label: 'Price', value: 'Free' };
  const doubt = facts.starting_price?.may_have_changed && 'May have changed';
  if (start) return { label: 'Starts at', value: start, note: doubt || (isFree && 'Has a free tier') };
  if (plan) return { label: 'Price', value: plan, note: isFree && 'Has a free tier' };
  return isFree ? { label: 'Price', value: 'Free tier' } : undefined;
}

function abilities({ details: { tools, skills, keys } }: DetailedAgent): Answer | undefined {
  const count = (tools ?? skills)?.value.length;
  const needed = keys?.value.filter(({ required }) => required).length;
  if (!count) return undefined;
  return {
    label: 'Offers',
    value: countOf(count, tools ? 'tool' : 'skill'),
    note: !!needed && `Needs ${countOf(needed, 'key')}`,
  };
}

function source({ facts: { open_source, licence, self_hosted } }: DetailedAgent): Answer | undefined {
  if (!open_source) return licence && { label: 'Licence', value: licence.value };
  const note = [licence?.value, self_hosted?.value && 'Self-hosted'].filter(Boolean).join(' · ');
  return { label: 'Source', value: open_source.value ? 'Open source' : 'Closed source', note };
}

function platforms({ facts }: DetailedAgent): Answer | undefined {
  const names = facts.platforms?.value;
  return (
    names && {
      label: 'Runs on',
      value: names.slice(0, 2).join(', '),
      note: names.length > 2 && `and ${names.length - 2} more`,
    }
  );
}

function upkeep({ repository_activity: activity }: DetailedAgent, now: Date): Answer | undefined {
  if (!activity?.last_commit_at) return undefined;
  const note = activity.archived ? 'Archived' : countOf(activity.stars, 'star');
  return { label: 'Last commit', value: daysAgo(activity.last_commit_at, now), note };
}

/** The short answers, each of which a section below gives in full and with its source. */
export function AtAGlance({ agent, now }: { agent: DetailedAgent; now: Date }): ReactNode {
  const answers = [price(agent), abilities(agent) ?? platforms(agent), source(agent), upkeep(agent, now)].filter(
    (answer) => answer !== undefined,
  );
  if (answers.length < 2) return null;
  return (
    <dl className="panel flex flex-wrap gap-px overflow-hidden bg-line">
      {answers.map(({ label, value, note }) => (
        <div key={label} className="min-w-0 grow basis-2/5 bg-surface px-4 py-3 sm:basis-0">
          <dt className="text-xs text-faint">{label}</dt>
          <dd dir="auto" className="mt-0.5 text-left text-base leading-snug font-semibold">
            {value}
          </dd>
          {note && <dd className="mt-0.5 text-xs text-soft">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
