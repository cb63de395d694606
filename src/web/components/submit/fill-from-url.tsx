import { clsx } from 'clsx';
import { ScanText } from 'lucide';
import { type ReactNode, useRef, useState } from 'react';
import type { FilledEntry } from '~/shared/domain/research/generator';
import { messageOf } from '~/shared/lib/errors';
import { requestJson } from '~/web/lib/request-json';
import { Button } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { Spinner } from '~/web/ui/pending';

interface FillFromUrlProps {
  /** A visitor gets the page's metadata. An administrator gets a verified draft, where an AI key is set. */
  mode: 'visitor' | 'admin';
  /** What the form's address field holds. */
  url: string;
  onFilled(entry: FilledEntry): void;
  className?: string;
}

const ROUTES = { visitor: '/fill-from-url', admin: '/admin/fill-from-url' };

export function FillFromUrl({ mode, url, onFilled, className }: FillFromUrlProps): ReactNode {
  const [reading, setReading] = useState(false);
  const [note, setNote] = useState<{ text: string; failed: boolean }>();
  // People type on while the page is read, so the form's newest handler is the one to call.
  const handler = useRef(onFilled);
  handler.current = onFilled;

  async function fill(): Promise<void> {
    if (reading) return;
    setReading(true);
    setNote(undefined);
    try {
      if (!url.trim()) throw new Error('Enter the Run URL first.');
      const entry = await requestJson<FilledEntry>(ROUTES[mode], { fields: { url } });
      handler.current(entry);
      setNote({ text: entry.notice, failed: false });
    } catch (error) {
      setNote({ text: messageOf(error), failed: true });
    }
    setReading(false);
  }

  return (
    <div className={clsx('needs-js', className)}>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <Button size="small" aria-busy={reading} onClick={fill}>
          {reading ? <Spinner /> : <Icon shape={ScanText} />} Fill from URL
        </Button>
        <p
          aria-live="polite"
          className={clsx('min-w-48 flex-1 text-[0.8125rem]', note?.failed ? 'text-bad' : 'text-faint')}
        >
          {reading ? 'Reading the page…' : note?.text}
        </p>
      </div>
    </div>
  );
}
