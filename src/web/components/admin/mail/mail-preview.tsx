import { Lock } from 'lucide';
import type { ReactNode } from 'react';
import type { MailBody } from '~/shared/domain/site/mail';
import { buttonClass } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';

/** What a mail says, in the site's own styles. Its links are not live. */
export function MailPreview({ body }: { body: MailBody }): ReactNode {
  const { heading, paragraphs, quote, sections = [], action, footnote } = body;
  return (
    <div className="panel mx-auto max-w-xl space-y-3 p-5 text-sm whitespace-pre-line">
      <p className="text-lg font-semibold tracking-tight">{heading}</p>
      {paragraphs.length > 0 && <p>{paragraphs.join('\n\n')}</p>}
      {quote && <blockquote className="border-s-2 border-line-strong bg-sunken px-3 py-2">{quote}</blockquote>}
      {sections.map(({ title, items }) => (
        <div key={title} className="pt-2">
          <p className="eyebrow mb-1.5">{title}</p>
          {items.map((item) => (
            <p key={item.url} className="border-t py-2.5 text-soft">
              <span className="block font-semibold text-accent">{item.title}</span>
              {item.text}
            </p>
          ))}
        </div>
      ))}
      {action && (
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
          <span className={buttonClass({ variant: 'tinted', className: 'pointer-events-none' })}>{action.label}</span>
          {action.private && (
            <span className="flex items-center gap-1.5 text-xs text-faint">
              <Icon shape={Lock} className="size-3.5" /> Private link hidden
            </span>
          )}
        </p>
      )}
      {footnote && <p className="text-xs text-faint">{footnote}</p>}
    </div>
  );
}
