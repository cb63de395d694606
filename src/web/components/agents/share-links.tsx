import { ArrowUpRight } from 'lucide';
import type { ReactNode } from 'react';
import { truncate } from '~/shared/lib/text';
import { useSite } from '~/web/lib/site';
import { buttonClass } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';

/** Plain links, so that nothing is loaded from either network. */
export function ShareLinks({ text, path }: { text: string; path: string }): ReactNode {
  const url = useSite().url + path;
  const targets = {
    X: `https://x.com/intent/tweet?${new URLSearchParams({ text: truncate(text, 200), url })}`,
    LinkedIn: `https://www.linkedin.com/sharing/share-offsite/?${new URLSearchParams({ url })}`,
  };
  return (
    <div className="flex flex-wrap gap-2">
      {Object.entries(targets).map(([network, href]) => (
        <a
          key={network}
          href={href}
          target="_blank"
          rel="noopener noreferrer"
          aria-label={`Share on ${network}`}
          className={buttonClass({ size: 'small' })}
        >
          {network} <Icon shape={ArrowUpRight} />
        </a>
      ))}
    </div>
  );
}
