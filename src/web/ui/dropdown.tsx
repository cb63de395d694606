import { Check, ChevronDown } from 'lucide';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { formatCount } from '~/shared/lib/text';
import { buttonClass } from './button';
import { Icon } from './icon';

export interface DropdownChoice {
  label: string;
  to: string;
  count?: number;
  current?: boolean;
}

interface DropdownProps {
  /** What is being chosen, for screen readers. */
  name: string;
  label: string;
  choices: readonly DropdownChoice[];
  /** Shown where there are no choices. */
  empty?: string;
  defaultOpen?: boolean;
  /** `start` is for several in a row that is `relative`: on a phone, the list is as wide as that row. */
  opensFrom?: 'start' | 'end';
}

/** A list of links under a button. It opens without a script, and costs a page no library. */
export function Dropdown({ name, label, choices, empty, defaultOpen, opensFrom = 'end' }: DropdownProps): ReactNode {
  const ref = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    const details = ref.current;
    const closeOnOutsideOrChoice = ({ target }: Event): void => {
      if (!details?.querySelector('summary')?.contains(target as Node)) details?.removeAttribute('open');
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape' || !details?.open) return;
      details.open = false;
      details.querySelector('summary')?.focus();
    };
    document.addEventListener('click', closeOnOutsideOrChoice);
    document.addEventListener('keydown', closeOnEscape);
    return () => {
      document.removeEventListener('click', closeOnOutsideOrChoice);
      document.removeEventListener('keydown', closeOnEscape);
    };
  }, []);

  return (
    <details
      ref={ref}
      open={defaultOpen}
      className={opensFrom === 'end' ? 'relative min-w-0 max-sm:flex-1' : 'sm:relative'}
    >
      <summary
        aria-label={`${name}: ${label}`}
        className={buttonClass({
          size: 'small',
          className: 'flex min-h-9 list-none justify-between gap-2 px-3 touch:min-h-11',
        })}
      >
        <span className="max-w-44 truncate">{label}</span> <Icon shape={ChevronDown} className="text-faint" />
      </summary>
      <div
        className={`absolute ${opensFrom === 'end' ? 'end-0' : 'start-0'} top-full z-20 mt-1.5 max-h-[300px] w-full overflow-y-auto rounded-xl border bg-raised p-1 text-sm shadow-float sm:w-60`}
      >
        {choices.length === 0 && <p className="p-2.5 text-faint">{empty}</p>}
        {choices.map((choice) => (
          <Link
            key={choice.to}
            to={choice.to}
            preventScrollReset
            rel="nofollow"
            aria-current={choice.current || undefined}
            className="choice"
          >
            <span dir="auto" className="flex-1 truncate">
              {choice.label}
            </span>
            {choice.current && <Icon shape={Check} className="size-4 text-accent" />}
            {choice.count !== undefined && (
              <span className="text-xs text-faint tabular-nums">{formatCount(choice.count)}</span>
            )}
          </Link>
        ))}
      </div>
    </details>
  );
}
