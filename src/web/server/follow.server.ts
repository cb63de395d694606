import { requestFollow, type Wanted } from '~/features/audience/follows/request-follow';
import { readProof } from '~/features/audience/spam/proof-of-work';
import { mailIsFlowing } from '~/features/site/mail/mail-status';
import { followRequestSchema } from '~/shared/domain/audience/follow-schemas';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { directoryQueryOf, readFilters } from '~/web/components/directory/filters';
import { followableSearch } from '~/web/components/follows/followable-search';
import type { Notice } from '~/web/lib/action-result';
import { type RouteArgs, visitOf } from './visit.server';

const CONFIRM = 'Open the link in our newest mail to confirm. Nothing is followed until you do.';

export async function followFromForm(args: RouteArgs, values: Record<string, string>): Promise<void> {
  const { ctx, address } = visitOf(args);
  const { kind, subject, ...sender } = parseInput(followRequestSchema, values);
  const wanted = kind === 'search' ? wantedSearch(subject) : { kind, subject };
  await requestFollow(ctx, wanted, { ...sender, address, proof: await readProof(ctx, values.proof) });
}

function wantedSearch(queryString: string): Wanted {
  const subject = followableSearch(readFilters(new URLSearchParams(queryString)));
  return { kind: 'search', subject, query: directoryQueryOf(readFilters(new URLSearchParams(subject))) };
}

/** It depends on the site's mail alone, so it never tells what an address follows. */
export async function followNotice(args: RouteArgs, description: string = CONFIRM): Promise<Notice> {
  return (await mailIsFlowing(visitOf(args).ctx))
    ? { title: 'Check your mail', description }
    : {
        tone: 'info',
        title: 'Request saved',
        description: 'This site cannot send mail at the moment. Your link has to wait until it can.',
      };
}
