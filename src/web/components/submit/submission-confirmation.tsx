import { CircleCheck } from 'lucide';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import type { EntryOffer } from '~/features/income/offers/entry-offers';
import { SECOND } from '~/shared/lib/time';
import { OfferLinks } from '~/web/components/orders/offer-links';
import { Button, ButtonLink } from '~/web/ui/button';
import { CopyField } from '~/web/ui/copy-field';
import { Icon } from '~/web/ui/icon';
import { toast } from '~/web/ui/toast';
import { keepLink } from './kept-links';
import { MAIL_WAITS, SAVED, THANKS } from './submission-notices';

const REDIRECT_AFTER_MS = 3 * SECOND;

export interface SubmissionConfirmation {
  name: string;
  privateLink: string;
  mailFlows: boolean;
  offers: EntryOffer[];
}

/** Moves on to the directory after three seconds, but only once the private link is kept and nobody is using it. */
export function SubmissionConfirmed({ name, privateLink, mailFlows, offers }: SubmissionConfirmation): ReactNode {
  const navigate = useNavigate();
  const [leaving, setLeaving] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    heading.current?.focus();
    toast(...(mailFlows ? [SAVED, THANKS] : [SAVED, MAIL_WAITS, THANKS]));
    // Three seconds are too few to read an offer.
    setLeaving(keepLink(privateLink, name) && offers.length === 0);
  }, [name, privateLink, mailFlows, offers.length]);

  const leave = useEffectEvent(async () => {
    await navigate('/agents');
    toast({
      title: 'Your private link is kept in this browser',
      description: 'Find it on the Submit an Agent page, under “Your submissions”.',
      action: { label: 'Open it', run: () => navigate(privateLink) },
    });
  });
  useEffect(() => {
    if (!leaving) return;
    const timer = setTimeout(leave, REDIRECT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [leaving]);

  return (
    <section className="panel space-y-5 p-5 sm:p-6">
      <h2 ref={heading} tabIndex={-1} className="flex items-center gap-2.5 text-lg outline-none">
        <Icon shape={CircleCheck} className="size-5 shrink-0 text-good" />
        <span className="min-w-0">
          <bdi>{name}</bdi> is under review
        </span>
      </h2>
      <div onFocusCapture={() => setLeaving(false)} onPointerDownCapture={() => setLeaving(false)}>
        <CopyField
          label="Your private link"
          value={location.origin + privateLink}
          hint={`It shows the status and lets you correct your entry. ${
            mailFlows ? 'A copy is queued for your inbox.' : 'Keep it: this site cannot send mail at the moment.'
          }`}
        />
      </div>
      <OfferLinks offers={offers} />
      <div className="flex flex-wrap items-center gap-2">
        <ButtonLink to={privateLink} variant="primary" onClick={() => setLeaving(false)}>
          Open your private page
        </ButtonLink>
        {leaving ? (
          <>
            <Button onClick={() => setLeaving(false)}>Stay here</Button>
            <p className="ms-1 text-sm text-faint">Taking you to the directory…</p>
          </>
        ) : (
          <ButtonLink to="/agents">Browse All Agents</ButtonLink>
        )}
      </div>
    </section>
  );
}
