import { Plus } from 'lucide';
import type { ReactNode } from 'react';
import { redirect } from 'react-router';
import { summariseComparison } from '~/features/publishing/landing/contrasts';
import { findPair, versusPage } from '~/features/publishing/landing/versus-page';
import { comparePath, versusPath } from '~/shared/domain/common/paths';
import type { PageLink } from '~/shared/domain/publishing/landing';
import { AppError } from '~/shared/lib/errors';
import { ShareLinks } from '~/web/components/agents/share-links';
import { type Compared, ComparisonTable } from '~/web/components/compare/comparison-table';
import { LandingHeader } from '~/web/components/landing/landing-header';
import { type LandingHead, landingMeta } from '~/web/components/landing/landing-meta';
import { RelatedLinks } from '~/web/components/landing/related-links';
import { toCompared } from '~/web/server/comparison.server';
import { markCacheable, visitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import type { Route } from './+types/compare_.$pair';

interface Versus {
  head: LandingHead;
  summary: string;
  agents: Compared[];
  related: PageLink[];
}

export async function loader(args: Route.LoaderArgs): Promise<Versus> {
  const { ctx } = visitOf(args);
  const pair = await findPair(ctx, args.params.pair);
  if (!pair) throw new AppError('not_found', 'These are not two listed agents');
  const [a, b] = pair;
  const path = versusPath(a.slug, b.slug);
  if (path !== `/compare/${args.params.pair}`) throw redirect(path, 301);

  const { related, indexed } = await versusPage(ctx, pair);
  const title = `${a.name} vs ${b.name}`;
  const summary = summariseComparison(a, b);
  markCacheable(args);
  return {
    head: {
      title,
      description: `${a.name} and ${b.name} side by side. ${summary}`,
      path,
      crumbs: [{ label: 'Compare', to: '/compare' }, { label: title }],
      indexed,
    },
    summary,
    agents: await toCompared(ctx, pair),
    related,
  };
}

export const meta: Route.MetaFunction = (args) => landingMeta(args, args.loaderData?.head, args.loaderData?.agents);

export default function VersusPage({
  loaderData: { head, summary, agents, related },
}: Route.ComponentProps): ReactNode {
  const actions = (
    <>
      <ButtonLink to={`${comparePath(agents.map(({ slug }) => slug))}#add`} rel="nofollow" size="small">
        <Icon shape={Plus} /> Add an agent
      </ButtonLink>
      <ShareLinks text={head.title} path={head.path} />
    </>
  );
  return (
    <>
      <LandingHeader head={head} actions={actions}>
        {summary}
      </LandingHeader>
      <ComparisonTable agents={agents} differencesOnly={false} />
      <p className="mt-3 text-[0.8125rem] text-faint">
        Tinted rows differ. “Not stated” means that no source says, not that the answer is no.
      </p>
      <RelatedLinks links={related} />
    </>
  );
}
