import type { ReactNode } from 'react';

/** What fields whose `list` is this `id` offer as one types. */
export function NameList({ id, names }: { id: string; names: readonly string[] }): ReactNode {
  return (
    <datalist id={id}>
      {names.map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}
