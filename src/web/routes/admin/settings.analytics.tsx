import type { ReactNode } from 'react';
import { Form, Link } from 'react-router';
import { type HeadTags, headTagsSetting } from '~/features/site/head-tags/head-tags';
import { saveHeadTags } from '~/features/site/head-tags/save-head-tags';
import { scriptsHtml, verificationHtml } from '~/features/site/head-tags/write-head-tags';
import { readSetting } from '~/features/site/settings/settings';
import { privateMeta } from '~/web/lib/page-meta';
import { type RefilledField, refilledField } from '~/web/lib/refilled-field';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { Button } from '~/web/ui/button';
import { TextArea, TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import type { Route } from './+types/settings.analytics';

export const meta = privateMeta('Analytics and Verification');

export async function loader(args: Route.LoaderArgs): Promise<Record<keyof HeadTags, string>> {
  const tags = await readSetting(adminVisitOf(args).ctx, headTagsSetting);
  return {
    verification: verificationHtml(tags),
    scripts: scriptsHtml(tags),
    other_origins: tags.other_origins.join(' '),
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values }) => {
    const { ctx, admin } = adminVisitOf(args);
    await saveHeadTags(ctx, admin, values);
    return { notice: { title: 'Tags saved', description: 'Public pages carry them from now on.' } };
  });

export default function AnalyticsSettings({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const field = (name: keyof HeadTags): RefilledField => refilledField(actionData, name, loaderData[name]);
  return (
    <Form method="post" className="space-y-6" spellCheck={false}>
      <FormResult result={actionData} />
      <Panel
        title="Search engines"
        description="Prove that the site is yours to Google Search Console, Bing Webmaster Tools and others. Then give them /sitemap.xml."
      >
        <TextArea
          {...field('verification')}
          label="Verification tags"
          rows={3}
          placeholder={'<meta name="google-site-verification" content="…">'}
        />
      </Panel>
      <Panel
        title="Analytics"
        description="Off while this is empty. The script runs on public pages only, but can do there whatever a signed-in reader can, so use a service that you trust."
      >
        <div className="space-y-4">
          <TextArea
            {...field('scripts')}
            label="Script"
            rows={5}
            placeholder={'<script defer src="https://stats.example.com/script.js"></script>'}
          />
          <TextField
            {...field('other_origins')}
            label="Other hosts that it contacts"
            hint="The script’s own host is allowed already. Google Analytics also needs *.google-analytics.com and *.analytics.google.com."
          />
          <p className="text-sm text-soft">
            The starting privacy and cookie pages name the service by themselves. If you have{' '}
            <Link to="/admin/pages" className="link">
              written your own
            </Link>
            , add it there. Rollcall asks no consent for a script’s cookies.
          </p>
        </div>
      </Panel>
      <Button type="submit" variant="primary" disabled={useSubmitting()}>
        Save tags
      </Button>
    </Form>
  );
}
