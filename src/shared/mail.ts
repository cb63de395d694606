export interface MailSection {
  title: string;
  items: { title: string; url: string; text: string }[];
}

/** What a mail says. All of it is plain text, and any `url` may be a path on this site. */
export interface MailBody {
  heading: string;
  paragraphs: string[];
  /** Somebody else's words, set apart and with their line breaks kept. */
  quote?: string | undefined;
  sections?: MailSection[] | undefined;
  /** A private link is stored encrypted, and nobody but the recipient is shown it. */
  action?: { label: string; url: string; private?: boolean } | undefined;
  /** Small print under the button. */
  footnote?: string | undefined;
}

export const MAIL_STATES = ['waiting', 'sending', 'sent', 'failed'] as const;
export type MailState = (typeof MAIL_STATES)[number];
