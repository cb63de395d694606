import type { ReactNode } from 'react';
import { data, Form } from 'react-router';
import { completeSetup, isSetupToken, needsSetup } from '~/features/site/access/setup-link';
import { signIn } from '~/features/site/access/sign-in';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { setupSchema } from '~/shared/domain/site/access-schemas';
import { AccessButton, AccessCard, DeadLink, EmailField } from '~/web/components/access/access-card';
import { PasswordField } from '~/web/components/access/password-field';
import { SwitchFields } from '~/web/components/access/switch-fields';
import { failureOf } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import type { Reply } from '~/web/lib/reply';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { callerOf, enterAdmin, tokenOf } from '~/web/server/sign-in.server';
import { visitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { Checkbox } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import type { Route } from './+types/admin.setup';

export const meta = privateMeta('Set up your directory');

type LinkState = { link: 'good' | 'wrong' | 'used' };

export async function loader(args: Route.LoaderArgs): Reply<LinkState> {
  const { ctx } = visitOf(args);
  if (await isSetupToken(ctx, tokenOf(args))) return data({ link: 'good' });
  return data({ link: (await needsSetup(ctx)) ? 'wrong' : 'used' }, { status: 403 });
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values }) => {
    const { ctx } = visitOf(args);
    const setup = parseInput(setupSchema, values);
    await completeSetup(ctx, tokenOf(args), setup);
    const { cookies } = await signIn(ctx, callerOf(args), { email: setup.email, password: setup.password });
    return enterAdmin(args, cookies, {
      title: 'Your directory is ready',
      description: 'Welcome to the admin dashboard',
    });
  });

export default function Setup({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  if (loaderData.link !== 'good') {
    return (
      <DeadLink action={<ButtonLink to="/admin/login">Go to Admin Login</ButtonLink>}>
        {loaderData.link === 'used'
          ? 'This site has already been set up.'
          : 'Open the whole link that the server printed when it started.'}
      </DeadLink>
    );
  }

  const typed = failureOf(actionData)?.values;
  return (
    <AccessCard title="Set up your directory" description="Create the owner’s account. This link then stops working.">
      <FormResult result={actionData} />
      <Form method="post" className="space-y-4">
        <EmailField result={actionData} />
        <PasswordField isNew />
        <fieldset className="pt-3 pb-2">
          <legend className="eyebrow float-start w-full">Outside connections</legend>
          <p className="clear-both pt-1 pb-3 text-[0.8125rem] text-soft">
            The site contacts nobody until you allow it. You can change these later in Settings.
          </p>
          <SwitchFields isOn={(name) => (typed ? typed[name] === 'on' : name === 'fetch_model')} />
        </fieldset>
        <fieldset className="space-y-3 pb-2">
          <legend className="eyebrow">Search</legend>
          <Checkbox
            name="multilingual"
            label="Visitors search in other languages than English"
            hint="The usual model gets by in Spanish, Portuguese, French, German and Italian. This one, of 220 MB, knows more languages but is weaker in English."
            defaultChecked={typed?.multilingual === 'on'}
          />
        </fieldset>
        <AccessButton>Create account</AccessButton>
      </Form>
    </AccessCard>
  );
}
