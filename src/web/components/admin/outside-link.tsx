import { ArrowUpRight } from 'lucide';
import type { ReactNode } from 'react';
import { parseHttpUrl } from '~/shared/lib/url';
import { Icon } from '~/web/ui/icon';

/** An address that nobody has vetted yet. It is shown as the browser reads it, so a look-alike host stands out. */
export function OutsideLink({ url, children }: { url: string; children?: ReactNode }): ReactNode {
  const parsed = parseHttpUrl(url);
  if (!parsed) return <span className="wrap-anywhere">{children ?? url}</span>;
  return (
    <a href={parsed.href} target="_blank" rel="noreferrer nofollow" className="link wrap-anywhere">
      {children ?? parsed.href.replace(/^https:\/\/|\/$/g, '')}
      <Icon shape={ArrowUpRight} className="ms-0.5 inline size-3.5" />
    </a>
  );
}
