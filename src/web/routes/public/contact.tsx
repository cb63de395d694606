import { ArrowUpRight, Mail } from 'lucide';
import { type ReactNode, useEffect, useRef } from 'react';
import { Form, redirect } from 'react-router';
import { readProof } from '~/features/audience/spam/proof-of-work';
import { sendMessage } from '~/features/publishing/contact/send-message';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { contactSchema } from '~/shared/domain/publishing/contact-schemas';
import { failureOf, type Notice } from '~/web/lib/action-result';
import { pageMeta } from '~/web/lib/page-meta';
import { useSite } from '~/web/lib/site';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { markCacheable, queryOf, visitOf, wantsDocument } from '~/web/server/visit.server';
import { Alert } from '~/web/ui/alert';
import { Button, ButtonLink } from '~/web/ui/button';
import { Honeypot, TextArea, TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import { ProofField } from '~/web/ui/proof-field';
import type { Route } from './+types/contact';

const DESCRIPTION = 'Ask a question, suggest an improvement or tell us about a mistake.';
const RECEIVED: Notice = {
  title: 'Message sent',
  description: "We've received your message and will get back to you soon.",
};

export const meta: Route.MetaFunction = (args) => pageMeta(args, { title: 'Contact', description: DESCRIPTION });

export function loader(args: Route.LoaderArgs): { sent: boolean } {
  const sent = queryOf(args).has('sent');
  if (!sent) markCacheable(args);
  return { sent };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values }) => {
    const { ctx, address } = visitOf(args);
    await sendMessage(ctx, parseInput(contactSchema, values), address, await readProof(ctx, values.proof));
    return wantsDocument(args) ? redirect('/contact?sent', 303) : { notice: RECEIVED };
  });

export default function Contact({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const sending = useSubmitting();
  const failure = failureOf(actionData);
  const field = (name: string) => ({
    name,
    required: true,
    defaultValue: failure?.values[name],
    'aria-invalid': failure?.field === name || undefined,
  });
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (actionData?.ok) form.current?.reset();
  }, [actionData]);

  return (
    <>
      <PageHeader title="Contact Us" description={DESCRIPTION} crumbs={[{ label: 'Contact' }]} />
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <Form ref={form} method="post" action="/contact" className="panel space-y-5 p-5 sm:p-6">
          {loaderData.sent && (
            <Alert tone="good" title={RECEIVED.title}>
              {RECEIVED.description}
            </Alert>
          )}
          <FormResult result={actionData} />
          <div className="grid gap-5 sm:grid-cols-2">
            <TextField label="Name" autoComplete="name" {...field('name')} />
            <TextField label="Email" type="email" autoComplete="email" {...field('email')} />
          </div>
          <TextArea label="Message" rows={8} {...field('message')} />
          <Honeypot />
          <ProofField />
          <Button type="submit" variant="primary" disabled={sending}>
            {sending ? 'Sending...' : 'Send Message'}
          </Button>
        </Form>
        <OtherWays />
      </div>
    </>
  );
}

function OtherWays(): ReactNode {
  const site = useSite();
  const social = Object.entries({ X: site.x_url, LinkedIn: site.linkedin_url }).filter(([, url]) => url);
  const row = 'flex min-h-8 items-center gap-2 text-sm text-soft hover:text-ink touch:min-h-11';
  return (
    <div className="space-y-4">
      {(site.contact_email || social.length > 0) && (
        <Panel title="Other ways to reach us">
          {site.contact_email && (
            <a href={`mailto:${site.contact_email}`} className={row}>
              <Icon shape={Mail} className="size-4 shrink-0" /> <span className="min-w-0">{site.contact_email}</span>
            </a>
          )}
          {social.map(([name, url]) => (
            <a key={name} href={url} target="_blank" rel="me noopener" className={row}>
              <Icon shape={ArrowUpRight} className="size-4" /> {name}
            </a>
          ))}
        </Panel>
      )}
      <Panel title="Made an agent?">
        <p className="mb-3 text-sm text-soft">The submission form is the quickest way to get it listed.</p>
        <ButtonLink to="/submit-agent">Submit a Tool</ButtonLink>
      </Panel>
    </div>
  );
}
