import { X } from 'lucide';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'react-router';
import { Button } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { Panel } from '~/web/ui/panel';

const STORAGE_KEY = 'makerLinks';

/** Names by path. */
type Links = Record<string, string>;

function readLinks(): Links {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

function writeLinks(links: Links): boolean {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(links));
    return true;
  } catch {
    return false;
  }
}

/** False where the browser allows no storage. */
export const keepLink = (path: string, name: string): boolean => writeLinks({ ...readLinks(), [path]: name });

/** The private links of what was submitted from this browser, which may be the only copies if no mail can be sent. */
export function KeptLinks(): ReactNode {
  const [links, setLinks] = useState<Links>({});
  useEffect(() => setLinks(readLinks()), []);
  if (Object.keys(links).length === 0) return null;

  function forget(path: string): void {
    const { [path]: _forgotten, ...rest } = readLinks();
    writeLinks(rest);
    setLinks(rest);
  }

  return (
    <Panel title="Your submissions" description="Private links, kept in this browser only." flush>
      <ul className="divide-y">
        {Object.entries(links).map(([path, name]) => (
          <li key={path} className="flex items-center justify-between gap-2 py-1.5 ps-4 pe-2 text-sm">
            <Link to={path} dir="auto" className="link truncate">
              {name}
            </Link>
            <Button variant="ghost" size="small" aria-label={`Forget the link to ${name}`} onClick={() => forget(path)}>
              <Icon shape={X} />
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
