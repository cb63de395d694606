import type { CheckedListing, Sighting } from './listing';
import { fold, type Reading } from './reading';
import { termsOf, vocabulary } from './words';

// Pages that stand in for a site are short, or say what they are in a headline. Both tests keep a product that merely
// talks about captchas or errors from being taken for one.

const SHORT_PAGE = 160;

const WALL = vocabulary(`
  just a moment, one more step, attention required, checking (your|if the site|the site),
  (verify|verifying|confirm|prove|making sure)( that)? you('re| are), are you (a )?(human|robot|person), not a (ro)?bot,
  (human|browser|security|bot) (verification|check|checkpoint), (re|h)?captcha, press (&|and) hold,
  access (is |has been )?(denied|restricted|blocked), (request|you) (was|have been|has been) (blocked|rejected),
  request (unsuccessful|blocked), (unusual|automated|suspicious) (traffic|activity|requests),
  pardon our interruption, ddos[ -](guard|protection), ray id, incident id, too many requests,
  enable (javascript and )?cookies, (not |un)available in your (country|region|location),
  (unsupported|update your|upgrade your) browser, before you continue, we value your privacy, einen moment,
  un instant, un momento, проверка браузера, 安全验证, 人机验证`);
const WALL_MARKUP =
  /_cf_chl_opt|cf-turnstile|captcha-delivery\.com|px-captcha|_Incapsula_Resource|awswaf|sgcaptcha|anubis_challenge/;

/** A challenge, a consent screen or a regional block. */
export function isWall({ length, headlines, text, html }: Reading): boolean {
  if (length > SHORT_PAGE * 2) return false;
  if (headlines.some(WALL.isIn) || (length < SHORT_PAGE && WALL.count(text) >= 2)) return true;
  return length < 30 && (WALL.isIn(text) || WALL_MARKUP.test(html));
}

/** Nothing to read until a script has run. */
export const isEmpty = ({ length, html }: Reading): boolean => length < (/<script\b/i.test(html) ? 5 : 2);

const SITE_TALK = vocabulary(`
  browser, cookie, (web)?site, page, request, error, again, continue, please, sorry, soon, wait*, thank*, verif*,
  region, asleep, unavailable`);
const ENGLISH = vocabulary('the, and, of, to, for, with, your?');

/** A few nameless lines may be a queue, a teaser or an apology, if they speak of the site or in words that we cannot read. */
export function hasSubject({ reading: { length, text }, page: { terms, look } }: Sighting): boolean {
  if (look.name !== null || length >= 50) return terms.length >= 5;
  return terms.length >= 8 && ENGLISH.isIn(text) && !SITE_TALK.isIn(text);
}

const SIGN_IN = vocabulary('(sign|log) ?(in|on), continue with, single sign-on, anmelden, connexion, iniciar sesion');

export const isSignIn = ({ length, html, headlines }: Reading): boolean =>
  (length < SHORT_PAGE && headlines.some(SIGN_IN.isIn)) || (length < 40 && /type=["']?password/i.test(html));

const NOT_FOUND = vocabulary(`
  404, 410 gone, not found, no such (app|page|site|bucket), nosuchbucket, (doesn't|does not|no longer) exist,
  nothing (is |to see )?here,
  (can't|cannot|couldn't|could not|can not) (seem to )?(be found|find (that|the|this|what)),
  (page|site) (is |has )?(missing|gone|been (removed|deleted)), page (is |isn't )?(not |un|no longer )?available,
  there isn't a [a-z ]* here, nicht gefunden, introuvable, non trouvee, no encontrada, nao encontrada, non trovata,
  niet gevonden, nie znaleziono, не найдена, 不存在, 未找到, 見つかりません, 찾을 수 없`);

const PLACEHOLDER = vocabulary(`
  welcome to (nginx|caddy|openresty|centos|wordpress), (apache2?|nginx|plesk|iis)[a-z0-9 ]* (default|test) page,
  (it|caddy) works!, ^index of, default (web ?site )?page, iis windows server,
  (account|domain|site|website|service|app|project|store|deployment) (has been |is )?(currently |temporarily )?(suspended|disabled|paused|deactivated|unavailable|unpublished|not published),
  (website|site|trial|subscription) (has )?expired, (limit|quota) (is |has been )?(exceeded|reached),
  future home of, under construction, ^coming soon, (under|for|scheduled) maintenance, maintenance mode,
  (be|we're) (right )?back (soon|shortly), be right back, ^(fatal|parse) error, ^error$, an error occurred, traceback,
  application error, (internal )?server error, bad gateway, error establishing a database connection,
  (not|isn't) (yet )?(connected|configured)`);

/** An error page that was sent with a 200, or a host's stand-in for a site. */
export function errorNotice({ length, headlines, text }: Reading, isProduct: boolean): string | undefined {
  // A real error page keeps the site's name and description, so those count only where there is more to read.
  if (isProduct && length > 40) return undefined;
  const notices = headlines.filter((line) => length < SHORT_PAGE * 2 || line.length < 25);
  const lines = length < 40 && !isProduct ? [text] : notices;
  if (lines.some(NOT_FOUND.isIn)) return 'The page says that it does not exist.';
  return lines.some(PLACEHOLDER.isIn)
    ? 'The address shows a placeholder or an error instead of the product.'
    : undefined;
}

const SEIZED = vocabulary(`
  (domain( name)?|site|website) (has been|was|is) (seized|confiscated), ^(h[a4]ck[e3]d|defaced|[0p]wn[e3]d) by`);

export const isSeized = ({ headlines }: Reading): boolean => headlines.some(SEIZED.isIn);

/** These buy a lapsed domain for its reputation, and so keep its name, its frame and even its text. */
const SQUATTERS = Object.entries({
  gambling: vocabulary(`
    casino, kasino, slot, jackpot, roulette, blackjack, baccarat, poker, sportsbook, betting, bookmaker, free spins,
    wager*, gacor, togel, judi, maxwin, situs, bahis, apuestas, apostas, nha cai, казино, ставки, 赌场, 博彩, 娱乐城,
    カジノ, 카지노, 토토, สล็อต, บาคาร่า, คาสิโน`),
  'adult content': vocabulary(
    'porn*, xxx, sex, nude, escort, webcam girl, milf, hentai, hookup, camgirl, порно, 色情, 成人',
  ),
  pills: vocabulary(
    'viagra, cialis, levitra, sildenafil, tadalafil, kamagra, no prescription, without (a )?prescription',
  ),
});

/** The trade that has filled the page, unless the listing or the last good page already spoke of it. */
export function squatterOn(
  { name, about, baseline }: CheckedListing,
  { headlines, text }: Reading,
): string | undefined {
  const wasThere = (word: string): boolean => termsOf(word).some((term) => baseline?.terms.includes(term));
  const found = SQUATTERS.find(([, words]) => {
    if (words.isIn(fold(`${name} ${about}`)) || !headlines.some(words.isIn)) return false;
    return words.distinct(text).filter((word) => !wasThere(word)).length >= 3;
  });
  return found?.[0];
}
