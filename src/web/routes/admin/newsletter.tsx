import { Newspaper } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Form, useNavigation, useSubmit } from 'react-router';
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
import { DigestList, isSending } from '~/web/components/admin/newsletter/digest-list';
import { DigestPicker } from '~/web/components/admin/newsletter/digest-picker';
import { NewsletterHeader } from '~/web/components/admin/newsletter/newsletter-header';
import { privateMeta } from '~/web/lib/page-meta';
import { useSite } from '~/web/lib/site';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { Button } from '~/web/ui/button';
import { ConfirmDialog } from '~/web/ui/confirm-dialog';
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

interface Outcome {
  /** What a test was sent with. */
  values?: Record<string, string>;
}

export const action = (args: Route.ActionArgs): ActionReply<Outcome> =>
  formAction<Outcome>(args, async ({ intent, values }) => {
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
          values,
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
  // Without scripts a test or a refusal comes back as a new page, which must start from what was posted.
  const [subject, setSubject] = useState(result?.values?.subject ?? `New on ${site.name}`);
  const [intro, setIntro] = useState(result?.values?.intro ?? '');
  const [asking, setAsking] = useState(false);
  const submit = useSubmit();
  // Picks are for the digest that follows the last one sent, so sending one ends them.
  const [choice, setChoice] = useState<{ items: DigestItems | null; after: string | undefined }>();
  const lastSent = digests.find(({ state }) => state === 'queueing' || state === 'queued')?.id;
  const picked = choice && choice.after === lastSent ? choice.items : null;
  const shown = { ...news, ...(picked && { agents: picked.agents, posts: picked.posts }) };
  const picks = picked && { agents: picked.agents.map(({ id }) => id), posts: picked.posts.map(({ id }) => id) };
  const wording = { subject, intro, picks: JSON.stringify(picks) };
  const busy = useNavigation().state !== 'idle';
  const hasNews = hasItems(shown);
  useRefresh(!trouble && digests.some(isSending) ? 3 * SECOND : null);

  return (
    <>
      <NewsletterHeader tab="digest" readers={readers} />
      <MailTrouble cause={trouble} />
      <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-2">
        <div className="space-y-6">
          <Panel title="The next digest" description={`Covers what was published since ${formatDateTime(news.since)}.`}>
            <Form method="post" preventScrollReset className="space-y-4">
              {/* Enter presses a form's first button, which must not be the one that mails every reader. */}
              <button
                type="submit"
                name="intent"
                value="schedule"
                disabled={busy}
                tabIndex={-1}
                aria-hidden
                className="sr-only"
              />
              <input type="hidden" name="picks" value={wording.picks} />
              <TextField
                label="Subject"
                name="subject"
                value={subject}
                onChange={({ target }) => setSubject(target.value)}
              />
              <TextArea
                label="Introduction"
                name="intro"
                hint="Optional. Plain text."
                value={intro}
                onChange={({ target }) => setIntro(target.value)}
              />
              <div className="flex flex-wrap gap-2">
                <Button
                  type="submit"
                  variant="primary"
                  name="intent"
                  value="send"
                  formNoValidate
                  disabled={busy || !hasNews || readers === 0}
                  onClick={(event) => {
                    event.preventDefault();
                    setAsking(true);
                  }}
                >
                  Send to {countOf(readers, 'reader')}
                </Button>
                <Button type="submit" name="intent" value="test" formNoValidate disabled={busy}>
                  Send me a test
                </Button>
              </div>
              <div className="space-y-4 border-t pt-4">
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
              </div>
            </Form>
            {asking && (
              <ConfirmDialog
                title={`Send to ${countOf(readers, 'reader')}?`}
                consequence="Mail that has gone cannot be called back."
                label="Send digest"
                onCancel={() => setAsking(false)}
                onConfirm={() => {
                  setAsking(false);
                  void submit({ intent: 'send', ...wording }, { method: 'post', preventScrollReset: true });
                }}
              />
            )}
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
