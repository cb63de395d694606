import type { ReactNode } from 'react';
import { Form } from 'react-router';
import type { ApiToken } from '~/features/site/access/api-tokens';
import { SCOPES, type Scope } from '~/shared/domain/site/permissions';
import { ListRow } from '~/web/components/admin/lists/list-row';
import { ActionButton } from '~/web/ui/action-button';
import { Badge } from '~/web/ui/badge';
import { Button } from '~/web/ui/button';
import { SelectField, TextField } from '~/web/ui/fields';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import { DateText, RelativeTime } from '~/web/ui/time';

const SCOPE_LABELS: Record<Scope, string> = { read: 'Read only', moderate: 'Moderate', admin: 'Everything' };

export function ApiTokens({ tokens, typedName }: { tokens: ApiToken[]; typedName: string | undefined }): ReactNode {
  return (
    <Panel
      title="API tokens"
      description="For scripts that call the admin API. A token cannot change who has access."
      flush
    >
      <ul>
        {tokens.map(({ id, name, last_four, scope, expires_at, created_by, created_at, last_used_at }) => (
          <ListRow
            key={id}
            title={name}
            badges={
              <>
                <Badge className="font-mono">…{last_four}</Badge>
                <Badge>{SCOPE_LABELS[scope]}</Badge>
                {expires_at && (
                  <Badge tone="warn">
                    Valid until <DateText at={expires_at} />
                  </Badge>
                )}
              </>
            }
            note={
              <>
                Made <DateText at={created_at} /> {created_by ? `by ${created_by}` : 'on the command line'} ·{' '}
                {last_used_at ? (
                  <>
                    last used <RelativeTime at={last_used_at} />
                  </>
                ) : (
                  'never used'
                )}
              </>
            }
          >
            <ActionButton
              size="small"
              variant="danger"
              aria-label={`Revoke ${name}`}
              fields={{ intent: 'revoke', id }}
              confirm={{
                title: `Revoke “${name}”?`,
                consequence: 'Whatever uses it is refused from now on.',
                label: 'Revoke',
              }}
            >
              Revoke
            </ActionButton>
          </ListRow>
        ))}
      </ul>
      <Form key={tokens[0]?.id} method="post" className="flex flex-wrap items-end gap-2 p-4">
        <input type="hidden" name="intent" value="token" />
        <TextField
          label="Name a new token"
          name="name"
          required
          maxLength={80}
          autoComplete="off"
          placeholder="Nightly import"
          className="flex-1 basis-44"
          defaultValue={typedName}
        />
        <SelectField label="Scope" name="scope" defaultValue="read">
          {SCOPES.map((scope) => (
            <option key={scope} value={scope}>
              {SCOPE_LABELS[scope]}
            </option>
          ))}
        </SelectField>
        <SelectField label="Expires" name="days" defaultValue="">
          <option value="">Never</option>
          {[7, 30, 90, 365].map((days) => (
            <option key={days} value={days}>
              In {days} days
            </option>
          ))}
        </SelectField>
        <Button type="submit" disabled={useSubmitting('token')}>
          Create token
        </Button>
      </Form>
    </Panel>
  );
}
