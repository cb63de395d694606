import { Bot, type IconNode, Search, Tag } from 'lucide';
import type { ReactNode } from 'react';
import { data, Form, Link } from 'react-router';
import {
  confirmFollows,
  type Following,
  type LinkState,
  type OwnFollow,
  removeFollow,
  setFrequency,
  stopFollowing,
  viewFollowing,
} from '~/features/audience/follows/manage-follows';
import { FOLLOW_PROMISES, type FollowKind } from '~/shared/domain/audience/follow';
import { frequencySchema } from '~/shared/domain/audience/follow-schemas';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { LeftNotice } from '~/web/components/follows/left-notice';
import { privateMeta } from '~/web/lib/page-meta';
import { privateLinkHeaders } from '~/web/lib/private-link-headers';
import type { Reply } from '~/web/lib/reply';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { visitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Button } from '~/web/ui/button';
import { SelectField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { Panel } from '~/web/ui/panel';
import type { Route } from './+types/following.$token';

const ICONS: Record<FollowKind, IconNode> = { agent: Bot, category: Tag, search: Search };

export const meta = privateMeta('What you follow');
export const headers = privateLinkHeaders;

export async function loader(args: Route.LoaderArgs): Reply<{ following: Following | LinkState }> {
  const following = await viewFollowing(visitOf(args).ctx, args.params.token);
  return data({ following }, following === 'invalid' ? 404 : 200);
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ intent, values }) => {
    const { ctx } = visitOf(args);
    const { token } = args.params;
    switch (intent) {
      case 'confirm':
        await confirmFollows(ctx, token, (values.ids ?? '').split(' ', 100));
        return { notice: { title: 'Confirmed' } };
      case 'remove':
        await removeFollow(ctx, token, values.id ?? '');
        return { notice: { title: 'Removed' } };
      case 'frequency':
        await setFrequency(ctx, token, parseInput(frequencySchema, values.frequency));
        return { notice: { title: 'Saved' } };
      case 'stop':
        await stopFollowing(ctx, 'manage', token);
        return {};
      default:
        throw unknownIntent(intent);
    }
  });

export default function FollowingPage({ loaderData: { following }, actionData }: Route.ComponentProps): ReactNode {
  if (typeof following === 'string') return <LeftNotice state={following} />;
  const { email, frequency, pending, confirmed } = following;
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeader
        title="What you follow"
        description={
          <>
            News goes to <span className="font-medium wrap-anywhere text-ink">{email}</span>. Anybody with this page’s
            address can change it, so keep it to yourself.
          </>
        }
      />
      <div className="space-y-5">
        <FormResult result={actionData} />
        {pending.length > 0 && (
          <Panel title="Waiting for you to confirm" description="Remove anything that you did not ask for." flush>
            <FollowList follows={pending} verb="Remove" />
            <div className="border-t px-4 py-3">
              <ActionButton
                variant="primary"
                fields={{ intent: 'confirm', ids: pending.map(({ id }) => id).join(' ') }}
              >
                {pending.length === 1 ? 'Confirm' : `Confirm all ${pending.length}`}
              </ActionButton>
            </div>
          </Panel>
        )}
        {confirmed.length > 0 && (
          <Panel title="Following" flush>
            <FollowList follows={confirmed} verb="Unfollow" />
          </Panel>
        )}
        {pending.length + confirmed.length === 0 && (
          <p className="panel p-4 text-sm text-soft">
            You follow nothing. Any{' '}
            <Link to="/agents" className="link">
              agent, category or search
            </Link>{' '}
            can be followed from its page.
          </p>
        )}
        <Panel title="Mail" description="Everything comes in one mail, and only when there is news.">
          <div className="flex flex-wrap items-end justify-between gap-4">
            <Form method="post" preventScrollReset className="flex items-end gap-2">
              <SelectField label="How often" name="frequency" defaultValue={frequency}>
                <option value="daily">Once a day at most</option>
                <option value="weekly">Once a week at most</option>
              </SelectField>
              <Button type="submit" name="intent" value="frequency">
                Save
              </Button>
            </Form>
            <ActionButton
              fields={{ intent: 'stop' }}
              confirm={{
                title: 'Stop following everything?',
                consequence: 'Your address and this list are deleted.',
                label: 'Stop and delete',
              }}
            >
              Stop everything
            </ActionButton>
          </div>
        </Panel>
      </div>
    </div>
  );
}

function FollowList({ follows, verb }: { follows: readonly OwnFollow[]; verb: string }): ReactNode {
  return (
    <ul className="divide-y">
      {follows.map(({ id, kind, name, path }) => {
        const icon = ICONS[kind];
        return (
          <li key={id} className="flex items-center gap-3 px-4 py-3 text-sm">
            <Icon shape={icon} className="size-4 shrink-0 text-faint" />
            <div className="min-w-0 flex-1">
              <p className="font-medium wrap-anywhere">
                {path ? (
                  <Link to={path} className="hover:underline">
                    {name}
                  </Link>
                ) : (
                  name
                )}
              </p>
              <p className="text-[0.8125rem] text-faint">{path ? FOLLOW_PROMISES[kind] : 'It is no longer listed.'}</p>
            </div>
            <ActionButton size="small" variant="ghost" aria-label={`${verb} ${name}`} fields={{ intent: 'remove', id }}>
              {verb}
            </ActionButton>
          </li>
        );
      })}
    </ul>
  );
}
