import { Circle, CircleCheck } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ChecklistStep } from '~/features/operations/status/checklist';
import { ActionButton } from '~/web/ui/action-button';
import { Icon } from '~/web/ui/icon';
import { Panel } from '~/web/ui/panel';

const STEPS: Record<ChecklistStep, { label: string; how: string; to?: string }> = {
  site: { label: 'Make it yours', how: 'Name, logo, colour and contact address', to: '/admin/settings/site' },
  checks: { label: 'Turn on listing checks', how: 'Catches dead and hijacked links', to: '/admin/health' },
  generator: { label: 'Add an AI key', how: 'Finds new agents every four hours', to: '/admin/settings' },
  pages: { label: 'Review the About and legal pages', how: 'They start with a general text', to: '/admin/pages' },
  mail: { label: 'Connect a mail server', how: 'Set SMTP_URL and MAIL_FROM, then restart' },
  address: { label: 'Set the public address', how: 'Set SITE_URL, then restart' },
  https: { label: 'Serve it over HTTPS', how: 'Behind a proxy, with TRUST_PROXY set. See docs/launch.md' },
  two_factor: { label: 'Protect the owner’s account', how: 'Turn on two-factor sign-in', to: '/admin/account' },
  backups: { label: 'Schedule backups', how: 'Done once a trial restore has worked', to: '/admin/backups' },
  backup_copy: { label: 'Keep a copy elsewhere', how: 'Encrypted, in an S3-compatible bucket', to: '/admin/backups' },
  verification: {
    label: 'Tell search engines',
    how: 'Add a verification tag, and give them the sitemap',
    to: '/admin/settings/analytics',
  },
};

export function SetupChecklist({ done }: { done: Record<ChecklistStep, boolean> }): ReactNode {
  const steps = Object.keys(STEPS) as ChecklistStep[];
  const dismiss = (
    <ActionButton variant="ghost" size="small" fields={{ intent: 'dismiss-checklist' }}>
      Hide
    </ActionButton>
  );
  return (
    <Panel
      title="Set up your directory"
      description={`${steps.filter((step) => done[step]).length} of ${steps.length} done`}
      actions={dismiss}
    >
      <ul className="grid gap-x-6 gap-y-4 text-sm sm:grid-cols-2 xl:grid-cols-3">
        {steps.map((step) => {
          const { label, how, to } = STEPS[step];
          return (
            <li key={step} className="relative flex gap-2.5">
              {done[step] ? (
                <Icon shape={CircleCheck} className="mt-0.5 size-4 shrink-0 text-good" />
              ) : (
                <Icon shape={Circle} className="mt-0.5 size-4 shrink-0 text-line-strong" />
              )}
              <div className="min-w-0">
                <p className={done[step] ? 'text-faint line-through' : 'font-medium'}>
                  {done[step] && <span className="sr-only">Done: </span>}
                  {to ? (
                    <Link to={to} className="card-link hover:underline">
                      {label}
                    </Link>
                  ) : (
                    label
                  )}
                </p>
                <p className="text-[0.8125rem] text-faint">{how}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
