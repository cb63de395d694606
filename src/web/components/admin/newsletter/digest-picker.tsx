import { ArrowDown, ArrowUp, Plus, X } from 'lucide';
import { type ReactNode, useState } from 'react';
import { type DigestItem, type DigestItems, MAX_PICKS } from '~/shared/domain/publishing/digest';
import { messageOf } from '~/shared/lib/errors';
import { Alert } from '~/web/ui/alert';
import { Badge } from '~/web/ui/badge';
import { Button } from '~/web/ui/button';
import { TextField } from '~/web/ui/fields';
import { Icon } from '~/web/ui/icon';
import { Panel } from '~/web/ui/panel';
import { useJson } from '~/web/ui/use-json';

const KINDS = ['agents', 'posts'] as const;
const HEADINGS = { agents: 'Agents', posts: 'Posts' };
const TYPING_PAUSE_MS = 200;

interface DigestPickerProps {
  items: DigestItems;
  isPicked: boolean;
  /** Null goes back to the automatic choice. */
  onChange(items: DigestItems | null): void;
}

export function DigestPicker({ items, isPicked, onChange }: DigestPickerProps): ReactNode {
  const change = (kind: keyof DigestItems, list: DigestItem[]): void => onChange({ ...items, [kind]: list });
  return (
    <Panel
      title="Its items"
      description={isPicked ? 'Your choice, in your order.' : 'The best of what is new. Reorder, remove or add.'}
      actions={
        isPicked && (
          <Button size="small" onClick={() => onChange(null)}>
            Choose for me
          </Button>
        )
      }
    >
      <div className="space-y-4">
        {KINDS.filter((kind) => items[kind].length > 0).map((kind) => (
          <ChosenList key={kind} heading={HEADINGS[kind]} list={items[kind]} onChange={(list) => change(kind, list)} />
        ))}
        <ItemSearch chosen={items} onAdd={(kind, item) => change(kind, [...items[kind], item])} />
      </div>
    </Panel>
  );
}

interface ChosenListProps {
  heading: string;
  list: DigestItem[];
  onChange(list: DigestItem[]): void;
}

function ChosenList({ heading, list, onChange }: ChosenListProps): ReactNode {
  return (
    <div>
      <h3 className="eyebrow mb-1">{heading}</h3>
      <ol className="divide-y">
        {list.map((item, at) => {
          const others = list.toSpliced(at, 1);
          const moves = [
            { icon: ArrowUp, label: `Move ${item.title} up`, to: at - 1 },
            { icon: ArrowDown, label: `Move ${item.title} down`, to: at + 1 },
          ];
          return (
            <ItemRow key={item.id} item={item}>
              {moves.map(({ icon, label, to }) => (
                // Not `disabled`, which would drop the keyboard's focus when the item reaches an end.
                <Button
                  key={label}
                  size="icon"
                  variant="ghost"
                  aria-label={label}
                  aria-disabled={!list[to]}
                  className="aria-disabled:opacity-30"
                  onClick={() => list[to] && onChange(others.toSpliced(to, 0, item))}
                >
                  <Icon shape={icon} />
                </Button>
              ))}
              <Button size="icon" variant="ghost" aria-label={`Remove ${item.title}`} onClick={() => onChange(others)}>
                <Icon shape={X} />
              </Button>
            </ItemRow>
          );
        })}
      </ol>
    </div>
  );
}

interface ItemSearchProps {
  chosen: DigestItems;
  onAdd(kind: keyof DigestItems, item: DigestItem): void;
}

function ItemSearch({ chosen, onAdd }: ItemSearchProps): ReactNode {
  const [q, setQ] = useState<string>();
  const path = q === undefined ? null : `/admin/newsletter/items?${new URLSearchParams({ q })}`;
  const found = useJson<DigestItems>(path, TYPING_PAUSE_MS);

  const offered =
    found && !(found instanceof Error)
      ? KINDS.flatMap((kind) =>
          found[kind].filter(({ id }) => !chosen[kind].some((item) => item.id === id)).map((item) => ({ kind, item })),
        )
      : undefined;
  return (
    <div className="space-y-2">
      <TextField
        label="Add an agent or a post"
        type="search"
        placeholder="Search all that is published"
        value={q ?? ''}
        onFocus={() => setQ(q ?? '')}
        onChange={({ target }) => setQ(target.value)}
      />
      {found instanceof Error && <Alert tone="bad">{messageOf(found)}</Alert>}
      {offered?.length === 0 && <p className="text-sm text-faint">Nothing more was found.</p>}
      <ul className="divide-y">
        {offered?.map(({ kind, item }) => (
          <ItemRow key={item.id} item={item}>
            {kind === 'posts' && <Badge>Post</Badge>}
            <Button
              size="icon"
              variant="ghost"
              aria-label={`Add ${item.title}`}
              disabled={chosen[kind].length >= MAX_PICKS}
              onClick={() => onAdd(kind, item)}
            >
              <Icon shape={Plus} />
            </Button>
          </ItemRow>
        ))}
      </ul>
    </div>
  );
}

function ItemRow({ item, children }: { item: DigestItem; children: ReactNode }): ReactNode {
  return (
    <li className="flex items-center gap-1 py-0.5 text-sm">
      <span className="min-w-0 flex-1 truncate font-medium">{item.title}</span>
      {children}
    </li>
  );
}
