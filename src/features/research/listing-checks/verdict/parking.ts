import { siteOf } from '~/platform/fetch/site-of';
import type { CheckedListing, CompareMeaning, Sighting } from './listing';
import { DOMAIN, type Reading } from './reading';
import { anyOf, listOf, vocabulary } from './words';

const MARKETS = new Set(
  listOf(`
    sedo.com, sedoparking.com, dan.com, afternic.com, hugedomains.com, buydomains.com, domainmarket.com, brandbucket.com
    squadhelp.com, atom.com, undeveloped.com, efty.com, bodis.com, parkingcrew.net, above.com, sav.com, dropcatch.com
    snapnames.com, namejet.com, brandpa.com, domainagents.com, parklogic.com, daaz.com, godaddy.com, dynadot.com`),
);

/** Most parked pages are empty until one of these scripts has run. */
const PARKING_MARKUP =
  /data-adblockkey=|window\.park\s*=|adsense\/domains\/caf\.js|(?:src|action)=["'][^"']{0,80}(?:sedoparking|parkingcrew|bodis(?:cdn)?\.com|parklogic|parking-lander|cashparking|domainsponsor)|location(?:\.href)?\s*=\s*["']\/lander\b/i;

/** Stands for any domain name in the patterns below. */
const ADDRESS = 'someaddress';

const THIS_DOMAIN = anyOf(`
  ${ADDRESS}, (this|the) (premium |great )?(domain( name)?|web address), ^(premium )?domain( name)?,
  this (name|address|website|site|web ?page), diese (domain|webseite|internetadresse), die domain,
  (ce|le) (nom de )?domaine, e(ste|l) dominio, (questo|il) dominio, (dit|deze) domein(naam)?, (ta )?domen[ay],
  (этот )?домен, (bu )?alan adı, domain ini, tên miền( này)?, 域名, ドメイン, 도메인`);
const ON_THE_MARKET = anyOf(`
  for sale, (available )?(for|to) (purchase|acquisition|acquire|lease), (at|up for) auction, being auctioned,
  (is|now|back) on the market, (can|could) be yours, (is|been) parked, parked (free|by|at|with|domain), expired, lapsed,
  pending (renewal|deletion), (just|recently|been) registered, is registered (at|with), zu(m)? (verkauf(en)?|kauf(en)?),
  kaufen, erwerben, geparkt, abgelaufen, a vendre, en vente, (en|a la) venta, se vende, a venda, in vendita, te koop,
  na sprzedaz, na prodej, till salu, til salg, продается, продаётся, продажу, припаркован, истек, satılık, dijual,
  reserved, gereserveerd, geregistreerd, geparkeerd, reserviert, registriert, reserve, reservado, riservato,
  parcheggiato, zarezerwowana, zarejestrowana, zaparkowana, rao bán, 出售, 转让, 过期, 到期, 販売中, 売り出し, 売却, 期限切れ, 판매, 매물, 만료`);
const SALE_OR_PARKING = anyOf(`
  (buy|purchase|acquire|get|own|bid on|backorder|[ie]nquire about|offer (on|for)) (this|the) (premium )?domain,
  buy this ${ADDRESS}, (parked|reserved) domain, ^domain parking$, sprzedazy? domeny, продажа домена,
  vente du (nom de )?domaine, venta del dominio, verkauf der domain`);
const OFFER = new RegExp(`${THIS_DOMAIN}[^.!?\\n]{0,40}?${ON_THE_MARKET}|${SALE_OR_PARKING}`, 'mu');

/** What selling, renewing or parking a name cannot do without, whatever the wording. */
const DOMAIN_TRADE = vocabulary(`
  domains?( names?)?, domaine, dominio, domein, domena, домен[а-я]*, 域名, ドメイン, 도메인, (make|submit) (an|your) offer,
  buy (it )?now, asking price, lease to own, escrow, broker(s|age)?, auction, brandable, registrar, registrant,
  renew(al)?, whois, parked, parking, for sale, advertisers, trademark`);
const ADVERTS = vocabulary(`
  (related|popular|sponsored|trending|top) (search(es)?|links|listings|topics|results|categories), search ads,
  verwandte (links|suchanfragen), recherches associees, busquedas relacionadas, 相关搜索, 関連する?検索`);

const SHORT_PAGE = 250;

const PARKING_NOTICES = [
  'This domain name is for sale. Buy example.com or make an offer.',
  'example.com is parked. This domain has been registered and is reserved for a customer.',
  'This domain has expired. Contact the registrar to renew it.',
];
/** Of 318 real pages that were not parked, a web server's welcome page came closest, at 0.37. */
const CLOSE_TO_A_NOTICE = 0.4;
const OPENING_LENGTH = 300;

const isAboutDomains = ({ name, about }: CheckedListing): boolean => /\bdomain/i.test(`${name} ${about}`);

export const isDomainMarket = (url: string, listing: CheckedListing): boolean =>
  MARKETS.has(siteOf(url)) && siteOf(url) !== siteOf(listing.url);

export const hasParkingScript = ({ length, html }: Reading): boolean =>
  length < SHORT_PAGE / 2 && PARKING_MARKUP.test(html);

/** Whether the page trades in its own address, instead of offering anything at it. */
export function isParked(listing: CheckedListing, reading: Reading): boolean {
  const isShort = reading.length < SHORT_PAGE;
  if (hasParkingScript(reading)) return true;
  // A quotation mentions a sale without announcing one.
  const mask = (text: string): string => text.replace(DOMAIN, ADDRESS).replace(/["“„«][^"“”«»\n]{12,120}["”“»]/g, ' ');
  const headlines = reading.headlines.map(mask);
  // The address is often set on a line of its own, in the middle of a sentence.
  const text = mask(reading.text).replace(new RegExp(`${ADDRESS}\\n(?=(?:is|has|may) )`, 'g'), `${ADDRESS} `);
  const isHeadedByAddress = [...headlines, text].some((line) => line.startsWith(ADDRESS));
  if (headlines.some((line) => line.includes(ADDRESS) && OFFER.test(line))) return true;
  if (isAboutDomains(listing) && !isHeadedByAddress) return false;

  const trade = DOMAIN_TRADE.count(text);
  if (OFFER.test(text)) return trade >= (isShort ? 1 : 5) || (isShort && isHeadedByAddress) || reading.length < 15;
  if (!isShort) return false;
  return ADVERTS.isIn(text)
    ? isHeadedByAddress || trade >= 2 || reading.length < 30
    : trade >= (isHeadedByAddress ? 3 : 6);
}

/** For a page that nothing else has settled: whether it opens as a parking notice does, in whatever words. */
export async function readsAsParked({ listing, reading }: Sighting, compare: CompareMeaning): Promise<boolean> {
  if (isAboutDomains(listing)) return false;
  const opening = reading.text.replace(DOMAIN, 'example.com').slice(0, OPENING_LENGTH);
  return (await compare(opening, PARKING_NOTICES))?.some((closeness) => closeness >= CLOSE_TO_A_NOTICE) ?? false;
}
