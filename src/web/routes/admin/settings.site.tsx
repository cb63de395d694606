import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { commentsSetting } from '~/features/audience/comments/comment-settings';
import { saveSite } from '~/features/site/branding/save-site';
import { readSetting, saveSettingAsAdmin } from '~/features/site/settings/settings';
import { type Switches, switchesSetting } from '~/features/site/settings/switches';
import { checkbox, parseInput } from '~/shared/domain/common/field-schemas';
import { switchesSchema } from '~/shared/domain/site/access-schemas';
import { siteSchema } from '~/shared/domain/site/site-schemas';
import { SwitchFields } from '~/web/components/access/switch-fields';
import { DEFAULT_ACCENT, SiteDetailsForm } from '~/web/components/admin/site-details-form';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction, type PostedForm, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { Button } from '~/web/ui/button';
import { Checkbox } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import type { Route } from './+types/settings.site';

export const meta = privateMeta('Site settings');

export async function loader(args: Route.LoaderArgs): Promise<{ switches: Switches; hold_links: boolean }> {
  const { ctx } = adminVisitOf(args);
  return { switches: await readSetting(ctx, switchesSetting), ...(await readSetting(ctx, commentsSetting)) };
}

async function logoIn({ form, values }: PostedForm): Promise<Uint8Array | null | undefined> {
  const file = form.get('logo');
  if (file instanceof File && file.name) return new Uint8Array(await file.arrayBuffer());
  return values.remove_logo ? null : undefined;
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async (posted) => {
    const { ctx, admin } = adminVisitOf(args);
    const { values, intent } = posted;
    switch (intent) {
      case 'details': {
        // A colour input cannot be empty, so the default is posted as a colour.
        const accent = values.reset_accent || values.accent === DEFAULT_ACCENT ? '' : values.accent;
        const details = parseInput(siteSchema.omit({ logo_id: true }), { ...values, accent });
        await saveSite(ctx, admin, { details, logo: await logoIn(posted) });
        return { notice: { title: 'Site details saved' } };
      }
      case 'switches':
        await saveSettingAsAdmin(ctx, admin, switchesSetting, parseInput(switchesSchema, values));
        return { notice: { title: 'Outside connections saved' } };
      case 'comments':
        await saveSettingAsAdmin(ctx, admin, commentsSetting, { hold_links: parseInput(checkbox, values.hold_links) });
        return { notice: { title: 'Comment settings saved' } };
      default:
        throw unknownIntent(intent);
    }
  });

export default function SiteSettings({
  loaderData: { switches, hold_links },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <div className="space-y-6">
      <FormResult result={actionData} />
      <Panel title="Site details">
        <SiteDetailsForm result={actionData} />
      </Panel>
      <Panel
        title="Outside connections"
        description="What the site may do by itself. A command or one of your buttons works whatever these say."
      >
        <Form method="post" className="space-y-4" preventScrollReset>
          <input type="hidden" name="intent" value="switches" />
          <SwitchFields isOn={(name) => switches[name]} />
          <Button type="submit" disabled={useSubmitting('switches')}>
            Save connections
          </Button>
        </Form>
      </Panel>
      <Panel title="Comments">
        <Form method="post" className="space-y-4" preventScrollReset>
          <input type="hidden" name="intent" value="comments" />
          <Checkbox
            name="hold_links"
            label="Hold new comments that contain links"
            hint="They wait under Comments until you let them through."
            defaultChecked={hold_links}
          />
          <Button type="submit" disabled={useSubmitting('comments')}>
            Save comment settings
          </Button>
        </Form>
      </Panel>
    </div>
  );
}
