import {
  Bot,
  BrushCleaning,
  ChartColumn,
  DatabaseBackup,
  FileText,
  HeartPulse,
  House,
  type IconNode,
  Inbox,
  LayoutDashboard,
  Library,
  ListChecks,
  ListTodo,
  Mail,
  Megaphone,
  MessageSquare,
  Newspaper,
  Receipt,
  ScrollText,
  Send,
  Settings,
  Shapes,
  ShieldCheck,
  Sparkles,
  Tags,
  Trash2,
  Upload,
  Users,
  WandSparkles,
} from 'lucide';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { formatCount } from '~/shared/lib/text';
import { permissionForPage } from '~/web/lib/admin-sections';
import { Icon } from '~/web/ui/icon';
import { usePermitted } from './permitted';

/** How much waits behind each entry, by its path under /admin. */
export type NavigationCounts = Partial<Record<string, number>>;

const GROUPS: Record<string, [path: string, label: string, icon: IconNode][]> = {
  Today: [
    ['dashboard', 'Dashboard', LayoutDashboard],
    ['review', 'Review', ListChecks],
    ['health', 'Listing health', HeartPulse],
    ['clean-up', 'Clean-up', BrushCleaning],
    ['inbox', 'Inbox', Inbox],
    ['comments', 'Comments', MessageSquare],
    ['integrity', 'Integrity', ShieldCheck],
  ],
  Catalogue: [
    ['agents', 'All agents', Bot],
    ['categories', 'Categories', Shapes],
    ['tags', 'Tags', Tags],
    ['enrichment', 'Enrichment', WandSparkles],
    ['generator', 'Generator', Sparkles],
    ['import', 'Import and export', Upload],
  ],
  Business: [
    ['reports', 'Reports', ChartColumn],
    ['orders', 'Orders', Receipt],
    ['sponsors', 'Sponsors', Megaphone],
    ['posts', 'Blog', Newspaper],
    ['collections', 'Collections', Library],
    ['pages', 'Pages', FileText],
    ['home', 'Home and menus', House],
    ['newsletter', 'Newsletter', Mail],
  ],
  Site: [
    ['settings', 'Settings', Settings],
    ['team', 'Team and tokens', Users],
    ['outbox', 'Outbox', Send],
    ['jobs', 'Jobs', ListTodo],
    ['backups', 'Backups', DatabaseBackup],
    ['bin', 'Bin', Trash2],
    ['audit', 'Audit log', ScrollText],
  ],
};

export function AdminNavigation({ counts }: { counts: NavigationCounts }): ReactNode {
  const isPermitted = usePermitted();
  const groups = Object.entries(GROUPS)
    .map(([group, entries]) => [group, entries.filter(([path]) => isPermitted(permissionForPage(path)))] as const)
    .filter(([, entries]) => entries.length > 0);
  return (
    <nav aria-label="Admin" className="space-y-3">
      {groups.map(([group, entries]) => (
        <div key={group}>
          <p className="eyebrow px-2.5 pb-1 text-[0.6875rem]">{group}</p>
          {entries.map(([path, label, icon]) => (
            <NavLink
              key={path}
              to={`/admin/${path}`}
              className="flex min-h-7.5 items-center gap-2.5 rounded-md px-2.5 text-sm text-soft -outline-offset-2 hover:bg-sunken hover:text-ink aria-[current]:bg-accent-wash aria-[current]:font-medium aria-[current]:text-accent touch:min-h-11"
            >
              <Icon shape={icon} className="size-4 shrink-0" />
              {label}
              {Boolean(counts[path]) && (
                <span className="chip ms-auto h-5 px-1.5 text-ink tabular-nums">{formatCount(counts[path] ?? 0)}</span>
              )}
            </NavLink>
          ))}
        </div>
      ))}
    </nav>
  );
}
