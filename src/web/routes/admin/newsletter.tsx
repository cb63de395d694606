import { Newspaper } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Form, useNavigation } from 'react-router';
import { digestNews } from '~/features/publishing/newsletter/digest-news';
import { type Digest, listDigests, queueTestDigest, scheduleDigest } from '~/features/publishing/newsletter/digests';
import { cancelDigestTask, sendDigestTask } from '~/features/publishing/newsletter/digests.task';
import { subscriberCounts } from '~/features/publishing/newsletter/subscribers';
import { mailTrouble } from '~/features/site/mail/mail-status';
import { runTask } from '~/platform/workers/task';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { type DigestItems, type DigestNews, digestBody, hasItems } from '~/shared/domain/publishing/digest';
import { digestScheduleSchema, digestSchema } from '~/shared/domain/publishing/newsletter-schemas';
import { countOf } from '~/shared/lib/text';
import { SECOND } from '~/shared/lib/time';
import { MailPreview } from '~/web/components/admin/mail/mail-preview';
import { MailTrouble } from '~/web/components/admin/mail/mail-trouble';
import { DigestList, isUnderWay } from '~/web/components/admin/newsletter/digest-list';
import { DigestPicker } from '~/web/components/admin/newsletter/digest-picker';
import { NewsletterHeader } from '~/web/components/admin/newsletter/newsletter-header';
import { privateMeta } from '~/web/lib/page-meta';
import { useSite } from '~/web/lib/site';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Button } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Checkbox, TextArea, TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Panel } from '~/web/ui/panel';
import { formatDateTime } from '~/web/ui/time';
import { useKeptResult } from '~/web/ui/use-kept-result';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/newsletter';

export const meta = privateMeta('Newsletter');

interface DigestData {
  news: DigestNews;
  digests: Digest[];
  readers: number;
  trouble: string | null;
}

export async function loader(args: Route.LoaderArgs): Promise<DigestData> {
  const { ctx, admin } = adminVisitOf(args);
  return {
    news: await digestNews(ctx),
    digests: await listDigests(ctx, admin),
    readers: (await subscriberCounts(ctx)).confirmed,
    trouble: await mailTrouble(ctx),
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ intent, values }) => {
    const { ctx, admin } = adminVisitOf(args);
    switch (intent) {
      case 'send':
        await runTask(ctx, sendDigestTask, { admin, wording: parseInput(digestSchema, values) });
        return { notice: { title: 'Digest queued' } };
      case 'schedule':
        await scheduleDigest(ctx, admin, parseInput(digestScheduleSchema, values));
        return { notice: { title: 'Digest scheduled' } };
      case 'test':
        return {
          notice: {
            title: `A test is queued for ${await queueTestDigest(ctx, admin, parseInput(digestSchema, values))}`,
          },
        };
      case 'cancel':
        await runTask(ctx, cancelDigestTask, { admin, id: values.id ?? '' });
        return { notice: { title: 'Digest cancelled' } };
      default:
        throw unknownIntent(intent);
    }
  });

export default function NewsletterDigest({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const result = useKeptResult(actionData);
  const { news, digests, readers, trouble } = loaderData;
  const site = useSite();
  const [subject, setSubject] = useState(`New on ${site.name}`);
  const [intro, setIntro] = useState('');
  // Picks are for the digest that follows the last one sent, so sending one ends them.
  const [choice, setChoice] = useState<{ items: DigestItems | null; after: string | undefined }>();
  const lastSent = digests.find(({ state }) => state === 'queueing' || state === 'queued')?.id;
  const picked = choice && choice.after === lastSent ? choice.items : null;
  const shown = { ...news, ...(picked && { agents: picked.agents, posts: picked.posts }) };
  const picks = picked && { agents: picked.agents.map(({ id }) => id), posts: picked.posts.map(({ id }) => id) };
  const wording = { subject, intro, picks: JSON.stringify(picks) };
  const busy = useNavigation().state !== 'idle';
  const hasNews = hasItems(shown);
  useRefresh(!trouble && digests.some(isUnderWay) ? 3 * SECOND : null);

  return (
    <>
      <NewsletterHeader tab="digest" readers={readers} />
      <MailTrouble cause={trouble} />
      <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-2">
        <div className="space-y-6">
          <Panel title="The next digest" description={`Covers what was published since ${formatDateTime(news.since)}.`}>
            <div className="space-y-4">
              <TextField label="Subject" value={subject} onChange={({ target }) => setSubject(target.value)} />
              <TextArea
                label="Introduction"
                hint="Optional. Plain text."
                value={intro}
                onChange={({ target }) => setIntro(target.value)}
              />
              <div className="flex flex-wrap gap-2">
                <ActionButton
                  variant="primary"
                  disabled={!hasNews || readers === 0}
                  fields={{ intent: 'send', ...wording }}
                  confirm={{
                    title: `Send to ${countOf(readers, 'reader')}?`,
                    consequence: 'Mail that has gone cannot be called back.',
                    label: 'Send digest',
                  }}
                >
                  Send to {countOf(readers, 'reader')}
                </ActionButton>
                <ActionButton fields={{ intent: 'test', ...wording }}>Send me a test</ActionButton>
              </div>
              <Form method="post" preventScrollReset className="space-y-4 border-t pt-4">
                {Object.entries(wording).map(([name, value]) => (
                  <input key={name} type="hidden" name={name} value={value} />
                ))}
                <TextField
                  label="Or send it later (UTC)"
                  name="send_at"
                  type="datetime-local"
                  required
                  hint={
                    picked
                      ? 'It will have your picks. Later weeks choose their own items.'
                      : 'Its agents and posts are chosen at that time. With nothing new, it is skipped.'
                  }
                />
                <Checkbox label="Repeat every week" name="weekly" />
                <FormResult result={result} />
                <Button type="submit" name="intent" value="schedule" disabled={busy}>
                  Schedule
                </Button>
              </Form>
            </div>
          </Panel>
          <DigestPicker
            items={shown}
            isPicked={picked !== null}
            onChange={(items) => setChoice({ items, after: lastSent })}
          />
          <DigestList digests={digests} />
        </div>
        <section aria-label="Preview" className="rounded-xl border bg-sunken p-3 sm:p-5">
          {hasNews ? (
            <MailPreview body={digestBody(wording, shown)} />
          ) : (
            <EmptyState icon={Newspaper} title={picked ? 'Nothing is picked' : 'Nothing new yet'}>
              The preview appears once an agent or a post is published, or picked.
            </EmptyState>
          )}
        </section>
      </div>
    </>
  );
}
