import type { ReactNode } from 'react';
import { Link } from 'react-router';
import {
  EVIDENCE_WEIGHTS,
  FULL_VOTES_PER_DAY,
  FULL_WEIGHT,
  HISTORY_DAYS,
  NETWORK_DAYS,
  READERS_PER_NETWORK,
  RECENCY_BONUSES,
  type VoterEvidence,
} from '~/shared/domain/audience/ranking';
import { FEATURED_ABOVE_UPVOTES } from '~/shared/domain/common/limits';
import { pageMeta } from '~/web/lib/page-meta';
import { markCacheable } from '~/web/server/visit.server';
import { PageHeader } from '~/web/ui/page-header';
import type { Route } from './+types/ranking';

const TITLE = 'How Ranking Works';
const DESCRIPTION = 'Lists count people, not requests. These are the rules, and no payment changes them.';

const VOTERS: Record<VoterEvidence, string> = {
  both: 'A browser that passed the check, and has a history',
  proof: 'A browser that passed the check',
  history: 'A visitor with a history, but no check',
  none: 'Anybody else, such as a script or a browser without JavaScript',
};

export const meta: Route.MetaFunction = (args) => pageMeta(args, { title: TITLE, description: DESCRIPTION });

export function loader(args: Route.LoaderArgs): null {
  markCacheable(args);
  return null;
}

export default function Ranking(): ReactNode {
  const [first, second] = RECENCY_BONUSES;
  return (
    <article className="mx-auto max-w-[43rem]">
      <PageHeader title={TITLE} description={DESCRIPTION} crumbs={[{ label: TITLE }]} />
      <div className="prose">
        <h2>The lists</h2>
        <ul>
          <li>
            <strong>Popular</strong> goes by score: an agent’s upvotes, each at its weight. So an agent can stand above
            one that shows more upvotes. Downvotes are shown, and move no list.
          </li>
          <li>
            <strong>Editors Pick</strong> has the editors’ choices first, then the most read.
          </li>
          <li>
            <strong>Featured</strong> has the editors’ choices, then agents whose upvotes and score are both above{' '}
            {FEATURED_ABOVE_UPVOTES}. Well-documented listings fill any places left, the longest listed first.
          </li>
          <li>
            <strong>Trending</strong> goes by the last week’s readers, visits and upvotes, less a share of the week
            before’s.
          </li>
          <li>
            <strong>Search</strong> goes by relevance. The score only breaks ties.
          </li>
        </ul>

        <h2>What a vote weighs</h2>
        <p>
          When you vote, your browser solves a small puzzle in the background. You never see this check, and you can
          vote without it. You have a history once a vote of yours is {HISTORY_DAYS} days old.
        </p>
        <ul>
          {(Object.keys(VOTERS) as VoterEvidence[]).map((evidence) => (
            <li key={evidence}>
              {VOTERS[evidence]}: <strong>{EVIDENCE_WEIGHTS[evidence] / FULL_WEIGHT}</strong>
            </li>
          ))}
        </ul>
        <p>
          Votes from one network, such as an office, weigh less and less. Within {NETWORK_DAYS} days, its second vote
          for an agent weighs a quarter, its third a ninth, and so on. After {FULL_VOTES_PER_DAY} upvotes in a day, all
          its further votes weigh less too. Each still shows in the totals.
        </p>
        <p>
          A vote gains {first.percent}% for its first {first.days} days, and {second.percent}% until it is {second.days}{' '}
          days old. After that it keeps its weight for good. Imported votes, and those cast before these rules, weigh 1.
        </p>

        <h2>Votes that are held</h2>
        <p>
          A flood of votes from one network, or a burst far beyond an agent’s readers, waits for an editor. Until it is
          restored, it is in no total and moves no list. Editors can also discount votes that they find to be rigged.
          They cannot add weight to a vote, and each decision is logged.
        </p>

        <h2>Views, clicks and searches</h2>
        <p>
          Each counts once for a reader in a day, and for at most {READERS_PER_NETWORK.subject} readers of one network.
          Crawlers and scripts that say what they are count for nothing.
        </p>

        <h2>What we keep</h2>
        <p>
          No network address is stored, no device is fingerprinted, and no other company takes part. A vote keeps a
          keyed hash of its network for {NETWORK_DAYS} days. The <Link to="/privacy">Privacy Policy</Link> has the rest.
        </p>
      </div>
    </article>
  );
}
