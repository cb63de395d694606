import { ArrowUpRight } from 'lucide';
import type { ReactNode } from 'react';
import { goPath } from '~/shared/domain/common/paths';
import { type ButtonLook, buttonClass } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';

interface TryLinkProps extends ButtonLook {
  agent: { slug: string; name: string };
  /** Whether the link is paid for, by a commission or a sponsor. The page must also say so where it can be seen. */
  affiliate: boolean;
  sponsorshipId?: string;
  label?: string;
}

/** The way out to a product, always through the counted redirect. */
export function TryLink({ agent, affiliate, sponsorshipId, label = 'Try Agent', ...look }: TryLinkProps): ReactNode {
  const href = goPath(agent.slug) + (sponsorshipId ? `?sponsor=${sponsorshipId}` : '');
  const rel = affiliate ? 'sponsored nofollow noopener' : 'nofollow noopener';
  return (
    <a href={href} target="_blank" rel={rel} aria-label={`${label}: ${agent.name}`} className={buttonClass(look)}>
      {label}
      <Icon shape={ArrowUpRight} />
    </a>
  );
}
