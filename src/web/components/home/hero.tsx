import { HeartPulse, Quote, Scale } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ButtonLink } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';

const PRINCIPLES = [
  { icon: Quote, title: 'Facts with receipts', text: 'A generated fact shows its quote and source.' },
  { icon: HeartPulse, title: 'Checks with dates', text: 'A checked listing says when it last worked.' },
  {
    icon: Scale,
    title: 'Rankings not for sale',
    text: (
      <>
        Sponsors never move a list.{' '}
        <Link to="/ranking" className="link">
          How it works
        </Link>
      </>
    ),
  },
];

interface HeroProps {
  size: string;
  headline: string;
  introduction: string;
  examples: readonly string[];
  /** The search box. */
  children: ReactNode;
}

export function Hero({ size, headline, introduction, examples, children }: HeroProps): ReactNode {
  return (
    <div className="grid grid-cols-1 items-center gap-x-14 gap-y-2 sm:gap-y-4 lg:grid-cols-[minmax(0,1fr)_22rem] lg:pt-4">
      <div>
        <p className="eyebrow text-accent max-sm:hidden">{size}</p>
        <h1 dir="auto" className="text-[1.6875rem] leading-[1.1] tracking-[-0.03em] sm:mt-2.5 sm:text-5xl">
          {headline}
        </h1>
        <p dir="auto" className="mt-2 mb-3 max-w-2xl text-pretty text-soft sm:mt-3 sm:mb-5 sm:text-lg">
          {introduction}
        </p>
        {children}
        {examples.length > 0 && (
          <nav
            aria-label="Example searches"
            className="mt-2 flex items-center gap-2 max-sm:-mx-4 max-sm:overflow-x-auto max-sm:px-4 sm:mt-3 sm:flex-wrap"
          >
            <span className="shrink-0 text-[0.8125rem] text-faint">Try</span>
            {examples.map((search) => (
              <Link key={search} to={`/agents?${new URLSearchParams({ search })}`} rel="nofollow" className="filter">
                {search}
              </Link>
            ))}
          </nav>
        )}
      </div>
      <div className="lg:border-s lg:ps-8">
        <ul className="mb-5 space-y-3.5 max-lg:hidden">
          {PRINCIPLES.map(({ icon, title, text }) => (
            <li key={title} className="flex gap-3">
              <Icon shape={icon} className="mt-0.5 size-4 shrink-0 text-accent" />
              <p className="text-[0.8125rem] text-faint">
                <strong className="block text-sm font-semibold text-ink">{title}</strong>
                {text}
              </p>
            </li>
          ))}
        </ul>
        <div className="flex flex-wrap gap-2 *:max-sm:flex-1">
          <ButtonLink to="/agents" variant="primary">
            Browse All Agents
          </ButtonLink>
          <ButtonLink to="/submit-agent">Submit an Agent</ButtonLink>
        </div>
      </div>
    </div>
  );
}
