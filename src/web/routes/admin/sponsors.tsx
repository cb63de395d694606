import { Megaphone } from 'lucide';
import type { ReactNode } from 'react';
import { Form, Link } from 'react-router';
import { listTags } from '~/features/catalog/search/list-tags';
import {
  bookSponsorship,
  endSponsorship,
  listSponsorships,
  type Sponsorship,
} from '~/features/income/sponsors/sponsorships';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { adminAgentPath, categoryPath } from '~/shared/domain/common/paths';
import { MAX_SPONSOR_MESSAGE } from '~/shared/domain/income/offer';
import { sponsorshipSchema } from '~/shared/domain/income/sponsorship-schemas';
import { countOf, formatCount } from '~/shared/lib/text';
import { after, DAY, dayOf } from '~/shared/lib/time';
import { NameList } from '~/web/components/admin/name-list';
import { failureOf } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Badge, type BadgeTone } from '~/web/ui/badge';
import { Button } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { PageHeader } from '~/web/ui/page-header';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import { Table } from '~/web/ui/table';
import { formatDate } from '~/web/ui/time';
import type { Route } from './+types/sponsors';

export const meta = privateMeta('Sponsors');

interface Sponsors {
  sponsorships: Sponsorship[];
  categories: string[];
  suggested: { first_day: string; last_day: string };
}

export async function loader(args: Route.LoaderArgs): Promise<Sponsors> {
  const { ctx, admin } = adminVisitOf(args);
  return {
    sponsorships: await listSponsorships(ctx, admin),
    categories: (await listTags(ctx)).slice(0, 200).map(({ name }) => name),
    suggested: { first_day: dayOf(ctx.now()), last_day: dayOf(after(ctx.now(), 29 * DAY)) },
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values, intent }) => {
    const { ctx, admin } = adminVisitOf(args);
    if (intent === 'end') {
      await endSponsorship(ctx, admin, values.id ?? '');
      return { notice: { title: 'Sponsorship ended' } };
    }
    await bookSponsorship(ctx, admin, parseInput(sponsorshipSchema, values));
    return { notice: { title: 'Sponsorship booked' } };
  });

const STATES: Record<Sponsorship['state'], [label: string, tone: BadgeTone]> = {
  running: ['Running', 'good'],
  upcoming: ['Upcoming', 'accent'],
  paused: ['Paused', 'warn'],
  ended: ['Ended', 'plain'],
};

export default function SponsorsPage({
  loaderData: { sponsorships, categories, suggested },
  actionData,
}: Route.ComponentProps): ReactNode {
  const typed = failureOf(actionData)?.values ?? {};
  return (
    <>
      <PageHeader
        title="Sponsors"
        description="The home page and each category page have two labelled slots. A sponsorship never changes the order of a list or a search."
      />
      <Panel title="Book a slot" className="mb-6">
        <Form key={sponsorships.length} method="post" className="grid gap-4 sm:grid-cols-2 xl:grid-cols-4">
          <FormResult result={actionData} className="col-span-full" />
          <TextField
            label="Agent"
            name="agent"
            required
            hint="Its name, or the address of its page"
            defaultValue={typed.agent}
          />
          <TextField
            label="Category"
            name="category"
            list="categories"
            hint="Leave empty for the home page"
            defaultValue={typed.category}
          />
          <TextField
            label="First day"
            name="first_day"
            type="date"
            required
            hint="Days are UTC"
            defaultValue={typed.first_day ?? suggested.first_day}
          />
          <TextField
            label="Last day"
            name="last_day"
            type="date"
            required
            defaultValue={typed.last_day ?? suggested.last_day}
          />
          <TextField
            label="Message"
            name="message"
            maxLength={MAX_SPONSOR_MESSAGE}
            hint="Optional. Without one, the agent's description is shown."
            defaultValue={typed.message}
            className="col-span-full"
          />
          <NameList id="categories" names={categories} />
          <Button type="submit" variant="primary" className="justify-self-start" disabled={useSubmitting()}>
            Book Slot
          </Button>
        </Form>
      </Panel>
      <Panel flush>
        {sponsorships.length === 0 ? (
          <EmptyState icon={Megaphone} title="No sponsors yet">
            Slots stay hidden until one is booked above.
          </EmptyState>
        ) : (
          <Table label="Sponsorships" columns={['Agent', 'Page', 'Days', 'State', 'Clicks', '_Actions']}>
            {sponsorships.map((sponsorship) => (
              <Row key={sponsorship.id} {...sponsorship} />
            ))}
          </Table>
        )}
      </Panel>
    </>
  );
}

function Row({
  id,
  agent_id,
  agent_name,
  agent_deleted,
  category,
  first_day,
  last_day,
  state,
  obstacle,
  clicks,
}: Sponsorship): ReactNode {
  const [label, tone] = STATES[state];
  return (
    <tr id={id}>
      <td className="font-medium">
        {agent_deleted ? (
          <bdi>{agent_name}</bdi>
        ) : (
          <Link to={adminAgentPath(agent_id)} dir="auto" className="hover:underline">
            {agent_name}
          </Link>
        )}
      </td>
      <td>
        <Link to={category ? categoryPath(category) : '/'} className="link whitespace-nowrap">
          {category ?? 'Home page'}
        </Link>
      </td>
      <td className="whitespace-nowrap text-soft">
        {formatDate(first_day) + (last_day > first_day ? ` to ${formatDate(last_day)}` : '')}
      </td>
      <td>
        <Badge tone={tone}>{label}</Badge>
        {obstacle && <p className="mt-1 text-xs text-soft">{obstacle}, so its slot is free.</p>}
      </td>
      <td>{formatCount(clicks)}</td>
      <td className="text-end">
        {state !== 'ended' && (
          <ActionButton
            size="small"
            fields={{ intent: 'end', id }}
            confirm={{
              title: `End the sponsorship of ${agent_name}?`,
              consequence: `Its slot is freed at once. If it was bought, the unused days are refunded.${clicks > 0 ? ` The reports keep its ${countOf(clicks, 'click')}.` : ''}`,
              label: 'End It',
            }}
          >
            End
          </ActionButton>
        )}
      </td>
    </tr>
  );
}
