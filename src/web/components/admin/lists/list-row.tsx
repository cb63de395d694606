import type { ReactNode } from 'react';

interface ListRowProps {
  title: ReactNode;
  badges?: ReactNode;
  note: ReactNode;
  /** Its buttons. */
  children?: ReactNode;
}

/** A line of a list in a flush panel. Unlike a table's row, it keeps its buttons in view on a phone. */
export function ListRow({ title, badges, note, children }: ListRowProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 border-b px-4 py-3 text-sm">
      <div className="min-w-0 flex-1 basis-44">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span dir="auto" className="min-w-0 font-medium">
            {title}
          </span>
          {badges}
        </div>
        <div className="mt-0.5 text-[0.8125rem] text-faint">{note}</div>
      </div>
      {children && <div className="flex flex-wrap items-center gap-2">{children}</div>}
    </li>
  );
}
