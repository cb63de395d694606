import { siteOf } from '~/platform/fetch/site-of';
import type { Fingerprint } from '~/shared/listing-health';
import { foldText } from '~/shared/text';
import { FIELDS } from './fields';
import { rankedTerms } from './fingerprint';
import { weightOfMark } from './marks';
import { extendsName, logosIn, usesName } from './names';
import { isInnerPage, isSignIn, speaksOfTheVisit } from './notices';
import type { Reading } from './reading';
import { COMPANY, isAboutAi, SOFTWARE } from './register';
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
  /** "Harbor Dental" extends the name "Harbor". */
  name: 'own' | 'extended' | 'none';
  /** How much of the listing's or the earlier page's subject matter it shares, the name apart. */
  subject: 'same' | 'related' | 'none';
  /** How many words it has from the product's kind of work. */
  fieldWords: number;
  /** The weight of its ties to the product's owner: accounts, company and links. */
  ties: number;
  softwareWords: number;
  aboutAi: boolean;
  /** It reads like the site of a software product. */
  software: boolean;
  /** It is a page that any product may show, and on which it need say neither its name nor what it does. */
  routine: boolean;
}

export function likenessOf(listing: Listing, reading: Reading, seen: Fingerprint): Likeness {
  const { prose, text } = reading;
  const aboutAi = isAboutAi(reading);
  const softwareWords = SOFTWARE.count(prose) + COMPANY.count(prose) / 2;
  const about = foldText(listing.about);
  const wordsFrom = (lists: Vocabulary[]): number =>
    Math.max(0, ...lists.filter((list) => list.isIn(about)).map((list) => list.count(prose)));
  const fieldWords = wordsFrom(FIELDS);
  const software = aboutAi || softwareWords >= (fieldWords > 0 ? 1 : 2);
  const named = usesName([software ? text : prose, ...logosIn(reading)].join('\n'), listing.name);
  return {
    named,
    name: named ? (extendsName(reading, listing.name) ? 'extended' : 'own') : 'none',
    subject: sharedSubject(listing, reading),
    // Recipes are a meal planner's field under its name. Without it they are as likely a cook's.
    fieldWords: named ? Math.max(fieldWords, wordsFrom(TRADES)) : fieldWords,
    ties: tiesOf(listing, reading, seen),
    softwareWords,
    aboutAi,
    software,
    routine: isSignIn(reading) || speaksOfTheVisit(reading) || isInnerPage(reading),
  };
}

// A long page holds most words somewhere, so only its leading terms count.
const LEADING_TERMS = 150;

function sharedSubject({ name, about, baseline }: Listing, reading: Reading): Likeness['subject'] {
  const ofName = new Set(termsOf(name));
  const onPage = new Set(rankedTerms(reading).slice(0, LEADING_TERMS));
  const shares = (terms: readonly string[], least: number, leastShare: number): boolean => {
    const known = [...new Set(terms)].filter((term) => !ofName.has(term)).slice(0, 60);
    const shared = known.filter((term) => onPage.has(term)).length;
    return shared >= least && shared >= leastShare * Math.min(known.length, onPage.size);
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
