import { ArrowBigDown, ArrowBigUp } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import type { Vote } from '~/shared/domain/catalog/agent';
import { agentPath } from '~/shared/domain/common/paths';
import { formatCount } from '~/shared/lib/text';
import { Button } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import type { ToastOptions } from '~/web/ui/toast';
import { prepareVote, type Standing, sendVote, useStanding, type Votable } from './own-votes';

/** What makes a button cast its vote, or take it back where it is the one that is pressed. */
function voting(agent: Votable, kind: Vote, own: Standing['vote'], thanks: ToastOptions): ComponentProps<'button'> {
  const isCast = own === kind;
  return {
    type: 'submit',
    name: 'vote',
    value: isCast ? 'none' : kind,
    title: isCast ? 'Take your vote back' : undefined,
    'aria-pressed': isCast,
    onPointerEnter: prepareVote,
    onClick(event) {
      event.preventDefault();
      // The second half of a double click is a repeat, not a change of mind.
      if (event.detail === 2) return;
      sendVote(agent, isCast ? null : kind, isCast ? { title: 'Your vote has been taken back' } : thanks);
    },
  };
}

/** A card's half of the vote. */
export function UpvoteButton({ agent }: { agent: Votable }): ReactNode {
  const { upvotes, vote } = useStanding(agent);
  return (
    <form method="post" action={`${agentPath(agent.slug)}/vote`}>
      <Button
        {...voting(agent, 'upvote', vote, { title: 'Upvoted!', description: `You've upvoted ${agent.name}` })}
        variant="ghost"
        size="small"
        className="tabular-nums"
        aria-label={`Upvote ${agent.name}, ${formatCount(upvotes)} so far`}
      >
        <Icon shape={ArrowBigUp} className="in-aria-pressed:fill-current" />
        {formatCount(upvotes)}
      </Button>
    </form>
  );
}

/** `knownVote` is for the uncached page that follows a vote cast without a script. */
export function VoteButtons({ agent, knownVote }: { agent: Votable; knownVote: Vote | undefined }): ReactNode {
  const { upvotes, downvotes, vote = knownVote } = useStanding(agent);
  const choices = [
    { kind: 'upvote', label: 'Upvote', count: upvotes, icon: ArrowBigUp },
    { kind: 'downvote', label: 'Downvote', count: downvotes, icon: ArrowBigDown },
  ] as const;

  return (
    <form method="post" action={`${agentPath(agent.slug)}/vote`} className="flex flex-wrap gap-2">
      {choices.map(({ kind, label, count, icon }) => (
        <Button
          key={kind}
          className="flex-1 basis-30 gap-1.5 px-2"
          {...voting(agent, kind, vote, { title: 'Success', description: `Your ${kind} has been recorded` })}
        >
          <Icon shape={icon} className="in-aria-pressed:fill-current" /> {label}{' '}
          <span className="tabular-nums">{formatCount(count)}</span>
        </Button>
      ))}
    </form>
  );
}
