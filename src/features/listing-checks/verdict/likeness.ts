import { siteOf } from '~/platform/fetch/site-of';
import type { Fingerprint } from '~/shared/listing-health';
import { foldText } from '~/shared/text';
import { FIELDS } from './fields';
import { weightOfMark } from './marks';
import { isNamesake, logosIn, usesName } from './names';
import { isInnerPage, isSignIn, speaksOfTheVisit } from './notices';
import type { Reading } from './reading';
import { COMPANY, SOFTWARE, speaksOfAi } from './register';
import { TRADES } from './trades';
import { termsOf, type Vocabulary } from './words';

/** All that is known of a product before its page is opened. */
export interface Listing {
  name: string;
  url: string;
  /** Its description, role and tags. */
  about: string;
  /** Its page as last seen well. Null on a first check. */
  baseline: Fingerprint | null;
}

/** What a page has in common with the listed product. That it has nothing does not make it something else. */
export interface Likeness {
  /** It uses the product's name, other than inside a domain name. */
  named: boolean;
  /** Whose name that seems to be. */
  name: 'own' | 'namesake' | 'none';
  /** How much of the listing's or the earlier page's subject matter it shares, the name apart. */
  subject: 'same' | 'related' | 'none';
  /** How many words it has from the product's kind of work. */
  fieldWords: number;
  /** The weight of its ties to the product's owner: accounts, company and links. */
  ties: number;
  /** We were redirected to it from another site. */
  leftSite: boolean;
  /** Words with which only software is offered. */
  softwareWords: number;
  /** Words of a software company's menu. */
  companyWords: number;
  aboutAi: boolean;
  leadsWithAi: boolean;
  /** It reads like the site of a software product. */
  software: boolean;
  /** It is a page that any product may show, and on which it need say neither its name nor what it does. */
  routine: boolean;
}

export function likenessOf(listing: Listing, reading: Reading, seen: Fingerprint): Likeness {
  const { page, prose, text, lead, feed } = reading;
  const leadsWithAi = speaksOfAi(lead);
  const aboutAi = leadsWithAi || (!feed && speaksOfAi(page.text));
  const softwareWords = SOFTWARE.count(feed ? foldText(lead) : prose);
  // A shop has a log-in and a careers page too, so all such words together are worth little.
  const companyWords = Math.min(1.5, COMPANY.count(prose) / 2);
  const offered = softwareWords + companyWords;
  // Many products go by their domain, but so does every parked page.
  const named = usesName([aboutAi || offered >= 2 ? text : prose, ...logosIn(reading)].join('\n'), listing.name);
  const name = named ? (isNamesake(reading, listing) ? 'namesake' : 'own') : 'none';
  // Recipes are a meal planner's field under its name. Without it they are as likely a cook's.
  const fieldWords = wordsOfField(name === 'own' ? [...FIELDS, ...TRADES] : FIELDS, listing, reading);
  return {
    named,
    name,
    subject: sharedSubject(listing, seen),
    fieldWords,
    leftSite: siteOf(page.url) !== siteOf(listing.url),
    ties: tiesOf(listing, reading, seen),
    softwareWords,
    companyWords,
    aboutAi,
    leadsWithAi,
    software: aboutAi || offered >= (fieldWords >= 1 ? 1 : 2),
    routine: isSignIn(reading) || speaksOfTheVisit(reading) || isInnerPage(reading),
  };
}

/** A long page holds a few words of every field somewhere, so those past its lead count a third. */
function wordsOfField(fields: Vocabulary[], { about }: Listing, { lead, prose }: Reading): number {
  const own = fields.filter((field) => field.isIn(foldText(about)));
  return Math.max(0, ...own.map((field) => (2 * field.count(foldText(lead)) + field.count(prose)) / 3));
}

function sharedSubject({ name, about, baseline }: Listing, seen: Fingerprint): Likeness['subject'] {
  const ofName = new Set(termsOf(name));
  const shares = (terms: readonly string[], least: number, leastShare: number): boolean => {
    const known = [...new Set(terms)].filter((term) => !ofName.has(term));
    const shared = known.filter((term) => seen.terms.includes(term)).length;
    return shared >= least && shared >= leastShare * Math.min(known.length, seen.terms.length);
  };
  const [listed, earlier] = [termsOf(about), baseline?.terms ?? []];
  if (shares(listed, 4, 0.35) || shares(listed, 2, 0.6) || shares(earlier, 6, 0.33)) return 'same';
  return shares(listed, 2, 0.15) || shares(earlier, 4, 0.14) ? 'related' : 'none';
}

const SERVICE_HOST = /^(app|docs|api|status|console|dashboard|developers?|platform)\./;

function tiesOf({ url, baseline }: Listing, { page }: Reading, seen: Fingerprint): number {
  const kept = seen.marks.filter((mark) => baseline?.marks.includes(mark));
  // Whoever takes a domain takes its front page. The product's other hosts are of no use to them.
  const linksToService = page.links.some(
    (link) => SERVICE_HOST.test(new URL(link.url).host) && siteOf(link.url) === siteOf(url),
  );
  return kept.reduce((sum, mark) => sum + weightOfMark(mark), linksToService ? 4 : 0);
}
