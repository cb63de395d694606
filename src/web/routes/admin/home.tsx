import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { homeTextSetting } from '~/features/publishing/pages/home-text';
import { requirePermission } from '~/features/site/admin/admin';
import { menusSetting } from '~/features/site/settings/menus';
import { readSetting, saveSettingAsAdmin } from '~/features/site/settings/settings';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { type HomeText, MAX_EXAMPLES, STANDARD_HOME_TEXT } from '~/shared/domain/publishing/home-text';
import { homeTextSchema } from '~/shared/domain/publishing/publishing-schemas';
import { menusTextSchema } from '~/shared/domain/site/menu-schemas';
import { MENU_LIMITS, menusAsText } from '~/shared/domain/site/menus';
import { privateMeta } from '~/web/lib/page-meta';
import { type RefilledField, refilledField } from '~/web/lib/refilled-field';
import { useSite } from '~/web/lib/site';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Button, ButtonLink } from '~/web/ui/button';
import { TextArea, TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { PageHeader } from '~/web/ui/page-header';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import type { Route } from './+types/home';

export const meta = privateMeta('Home and Menus');

export async function loader(args: Route.LoaderArgs): Promise<{ text: HomeText; hasOwnMenus: boolean }> {
  const { ctx, admin } = adminVisitOf(args);
  requirePermission(admin, 'content.read');
  const { own } = await readSetting(ctx, menusSetting);
  return { text: await readSetting(ctx, homeTextSetting), hasOwnMenus: own !== null };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values, intent }) => {
    const { ctx, admin } = adminVisitOf(args);
    switch (intent) {
      case 'text':
        await saveSettingAsAdmin(ctx, admin, homeTextSetting, parseInput(homeTextSchema, values));
        return { notice: { title: 'Home page saved' } };
      case 'menus':
        await saveSettingAsAdmin(ctx, admin, menusSetting, { own: parseInput(menusTextSchema, values) });
        return { notice: { title: 'Menus saved' } };
      case 'standard-menus':
        await saveSettingAsAdmin(ctx, admin, menusSetting, { own: null });
        return { notice: { title: 'Standard menus restored' } };
      default:
        throw unknownIntent(intent);
    }
  });

export default function HomeSettings({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { tagline, menus } = useSite();
  const stored = { ...loaderData.text, ...menusAsText(menus) };
  const standard: Partial<typeof stored> = { ...STANDARD_HOME_TEXT, introduction: tagline };
  const field = (name: keyof typeof stored): RefilledField & { placeholder?: string } => ({
    ...refilledField(actionData, name, stored[name]),
    placeholder: standard[name],
  });

  return (
    <div className="max-w-3xl space-y-6">
      <PageHeader title="Home and Menus" actions={<ButtonLink to="/">View</ButtonLink>} />
      <FormResult result={actionData} />
      <Panel title="Home page" description="A blank field shows the standard text.">
        <Form method="post" className="space-y-4" preventScrollReset>
          <input type="hidden" name="intent" value="text" />
          <TextField label="Headline" hint="It is also the page's title for search engines." {...field('headline')} />
          <TextField label="Introduction" {...field('introduction')} />
          <TextArea
            label="Example searches"
            hint={`Up to ${MAX_EXAMPLES}, one a line. One that finds nothing is not shown.`}
            {...field('examples')}
          />
          <TextField label="Closing heading" {...field('closing_title')} />
          <TextField label="Closing text" {...field('closing_text')} />
          <Button type="submit" disabled={useSubmitting('text')}>
            Save home page
          </Button>
        </Form>
      </Panel>
      <Panel
        title="Menus"
        description="A link a line: its label, a bar, and a path on this site or a full address."
        actions={
          loaderData.hasOwnMenus && (
            <ActionButton
              variant="ghost"
              size="small"
              fields={{ intent: 'standard-menus' }}
              confirm={{
                title: 'Restore the standard menus?',
                consequence: 'Your own links will be lost. The pages that they lead to stay.',
                label: 'Restore',
              }}
            >
              Restore standard menus
            </ActionButton>
          )
        }
      >
        <Form key={stored.header + stored.footer} method="post" className="space-y-4" preventScrollReset>
          <input type="hidden" name="intent" value="menus" />
          <TextArea label="Header" rows={7} hint={`Up to ${MENU_LIMITS.header} links.`} {...field('header')} />
          <TextArea
            label="Footer"
            rows={20}
            hint={`Up to ${MENU_LIMITS.columns} columns. A line that starts with # is the heading of a new one.`}
            {...field('footer')}
          />
          <Button type="submit" disabled={useSubmitting('menus')}>
            Save menus
          </Button>
        </Form>
      </Panel>
    </div>
  );
}
