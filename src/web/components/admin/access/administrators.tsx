import type { ReactNode } from 'react';
import { Form } from 'react-router';
import type { Account } from '~/features/site/access/accounts';
import type { Invitation } from '~/features/site/access/invitations';
import { ROLE_NAMES } from '~/shared/domain/site/permissions';
import { ListRow } from '~/web/components/admin/lists/list-row';
import { ActionButton } from '~/web/ui/action-button';
import { Badge } from '~/web/ui/badge';
import { Button } from '~/web/ui/button';
import { SelectField, TextField } from '~/web/ui/fields';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import { DateText, RelativeTime } from '~/web/ui/time';
import { RoleForm, RoleOptions } from './role-form';

interface AdministratorsProps {
  accounts: Account[];
  invitations: Invitation[];
  ownId: string | null;
  typedEmail: string | undefined;
}

export function Administrators({ accounts, invitations, ownId, typedEmail }: AdministratorsProps): ReactNode {
  const isOwner = accounts.some(({ id, role }) => id === ownId && role === 'owner');
  return (
    <Panel
      title="Team"
      description="Administrators can do everything but remove the owner. Editors look after content and review entries. Moderators review entries, comments and votes."
      flush
    >
      <ul>
        {accounts.map(({ id, email, role, two_factor_enabled, created_at }) => (
          <ListRow
            key={id}
            title={email}
            badges={
              <>
                {role === 'owner' && <Badge tone="accent">Owner</Badge>}
                {id === ownId && <Badge>You</Badge>}
                {two_factor_enabled && <Badge tone="good">Two-factor</Badge>}
              </>
            }
            note={
              <>
                Since <DateText at={created_at} />
              </>
            }
          >
            {role !== 'owner' && id !== ownId && (
              <>
                <RoleForm key={role} email={email} role={role} />
                {isOwner && role === 'administrator' && (
                  <ActionButton
                    size="small"
                    aria-label={`Hand over to ${email}`}
                    fields={{ intent: 'hand-over', email }}
                    confirm={{
                      title: `Make ${email} the owner?`,
                      consequence: 'You become an administrator. Only they can hand the site back.',
                      label: 'Hand over',
                    }}
                  >
                    Hand over
                  </ActionButton>
                )}
                <ActionButton
                  size="small"
                  variant="danger"
                  aria-label={`Remove ${email}`}
                  fields={{ intent: 'remove', email }}
                  confirm={{
                    title: `Remove ${email}?`,
                    consequence: 'They are logged out at once, and their API tokens and open invitations stop working.',
                    label: 'Remove',
                  }}
                >
                  Remove
                </ActionButton>
              </>
            )}
          </ListRow>
        ))}
        {invitations.map(({ id, email, role, expires_at }) => (
          <ListRow
            key={id}
            title={email}
            badges={<Badge tone="warn">Invited as {ROLE_NAMES[role].withArticle}</Badge>}
            note={
              <>
                Expires <RelativeTime at={expires_at} />
              </>
            }
          >
            <ActionButton
              size="small"
              aria-label={`Withdraw the invitation to ${email}`}
              fields={{ intent: 'withdraw', id }}
            >
              Withdraw
            </ActionButton>
          </ListRow>
        ))}
      </ul>
      <Form key={invitations.at(-1)?.id} method="post" className="flex flex-wrap items-end gap-2 p-4">
        <input type="hidden" name="intent" value="invite" />
        <TextField
          label="Invite by email"
          name="email"
          type="email"
          required
          autoComplete="off"
          className="flex-1 basis-52"
          defaultValue={typedEmail}
        />
        <SelectField label="Role" name="role" defaultValue="editor">
          <RoleOptions />
        </SelectField>
        <Button type="submit" variant="primary" disabled={useSubmitting('invite')}>
          Invite
        </Button>
      </Form>
    </Panel>
  );
}
