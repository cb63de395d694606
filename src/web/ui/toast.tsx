import { X } from 'lucide';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import type { Notice } from '~/web/lib/action-result';
import { ToneIcon } from './alert';
import { Button } from './button';
import { Icon } from './icon';

const SHOWN_MS = 5000;
const FAILURE_SHOWN_MS = 10_000;

export interface ToastOptions extends Notice {
  /** For `dismissToast`. */
  id?: string;
  /** Shown beside other notices, where otherwise the later replaces the earlier. */
  shares?: boolean;
  action?: { label: string; run: () => void };
}

let shown: ToastOptions[] | undefined;
let redraw: (() => void) | undefined;

function show(notices: ToastOptions[] | undefined): void {
  shown = notices;
  redraw?.();
}

function subscribe(listener: () => void): () => void {
  redraw = listener;
  return () => {
    redraw = undefined;
  };
}

/** There is one toast at a time, so this replaces the last. Notices that are given together share it. */
export function toast(...notices: ToastOptions[]): void {
  const allShare = notices.every(({ shares }) => shares);
  const kept = shown?.filter(
    ({ shares, title }) => (shares || allShare) && !notices.some((one) => one.title === title),
  );
  show([...(kept ?? []), ...notices]);
}

export function dismissToast(id: string): void {
  if (shown?.some((notice) => notice.id === id)) show(undefined);
}

/** Its code comes with every page: it has to be there when the connection is not. */
export function Toaster(): ReactNode {
  const notices = useSyncExternalStore(
    subscribe,
    () => shown,
    () => undefined,
  );
  return <div aria-live="polite">{notices && <Toast notices={notices} />}</div>;
}

function Toast({ notices }: { notices: ToastOptions[] }): ReactNode {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (card.current) keepClearOfControls(card.current);
  }, [notices]);
  useEffect(() => {
    const timer = setInterval(
      () => card.current?.matches(':hover, :focus-within') || show(undefined),
      notices.some(({ tone }) => tone === 'bad') ? FAILURE_SHOWN_MS : SHOWN_MS,
    );
    return () => clearInterval(timer);
  }, [notices]);

  return (
    <section
      ref={card}
      aria-label="Notifications"
      className="fixed inset-x-4 bottom-4 z-50 ms-auto flex max-w-sm items-start gap-1 rounded-xl border bg-raised py-2 ps-3.5 pe-2 text-sm shadow-float data-top:top-18 data-top:bottom-auto"
    >
      <ul className="min-w-0 flex-1">
        {notices.map(({ title, description, tone = 'good', action }) => (
          <li key={title} className="flex items-start gap-3">
            <ToneIcon tone={tone} className="mt-2" />
            <div className="min-w-0 flex-1 py-1.5">
              <p className="font-semibold">{title}</p>
              {description && <p className="mt-0.5 text-soft">{description}</p>}
            </div>
            {action && (
              <Button
                size="small"
                onClick={() => {
                  show(undefined);
                  action.run();
                }}
              >
                {action.label}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Button aria-label="Dismiss" variant="ghost" size="small" className="px-2" onClick={() => show(undefined)}>
        <Icon shape={X} />
      </Button>
    </section>
  );
}

/** Lifts the toast above a bar at the foot of the screen, and moves it to the top where that leaves more buttons free. */
function keepClearOfControls(card: HTMLElement): void {
  const bar = document.querySelector('.sticky.bottom-0')?.getBoundingClientRect();
  card.style.marginBottom = bar && bar.bottom > innerHeight - 1 ? `${Math.max(0, innerHeight - bar.top)}px` : '';

  const controls = [...document.querySelectorAll('button, .sticky a, input:focus, textarea:focus')];
  function costAt(top: boolean): number {
    card.toggleAttribute('data-top', top);
    const own = card.getBoundingClientRect();
    return controls.reduce((cost, control) => {
      const box = control.getBoundingClientRect();
      const isCovered = box.top < own.bottom && box.bottom > own.top && box.left < own.right && box.right > own.left;
      if (!isCovered || card.contains(control)) return cost;
      // Other buttons can be scrolled clear, but not those of a sticky bar; and the focused one is in use.
      return cost + (control.matches(':focus, .sticky *') ? controls.length : 1);
    }, 0);
  }
  card.toggleAttribute('data-top', costAt(true) < costAt(false));
}
