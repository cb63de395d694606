import type { ReactNode } from 'react';
import { useSite } from '~/web/lib/site';
import { Brand } from './brand';
import { MenuLinks } from './menu-links';

export function SiteFooter(): ReactNode {
  const site = useSite();
  const social = Object.entries({ X: site.x_url, LinkedIn: site.linkedin_url, GitHub: site.github_url }).filter(
    ([, url]) => url,
  );

  return (
    <footer className="mt-20 border-t bg-surface text-sm">
      <div className="page-width grid grid-cols-2 gap-x-6 gap-y-8 py-12 sm:grid-cols-4 lg:grid-cols-6">
        <div className="col-span-full lg:col-span-2 lg:-mt-3">
          <Brand />
          <p className="mt-1 max-w-xs text-soft">{site.tagline}</p>
          <p className="footer-links mt-2 flex gap-4">
            {social.map(([name, url]) => (
              <a key={name} href={url} target="_blank" rel="me noopener">
                {name}
              </a>
            ))}
          </p>
        </div>
        {site.menus.footer.map(({ heading, links }) => (
          <nav key={heading} aria-label={`Footer: ${heading}`} className="footer-links flex flex-col items-start">
            <h2 className="eyebrow mb-2">{heading}</h2>
            <MenuLinks links={links} />
          </nav>
        ))}
      </div>
      <p className="page-width pb-8 text-[0.8125rem] text-faint">{`© ${site.year} ${site.name}. All rights reserved.`}</p>
    </footer>
  );
}
