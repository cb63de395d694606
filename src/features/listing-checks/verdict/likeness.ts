import { siteOf } from '~/platform/fetch/site-of';
import type { Fingerprint } from '~/shared/listing-health';
import { foldText } from '~/shared/text';
import { sharesField } from './fields';
import { languageOf, rankedTerms } from './fingerprint';
import { foreignWords } from './other-subjects';
import { type Reading, replaceDomains } from './reading';
import { termsOf, vocabulary, wordsOf } from './words';

/** All that is known of a product before its page is opened. */
export interface Listing {
  name: string;
  url: string;
  /** Its description, role and tags. */
  about: string;
  /** Its page as last seen well. Null on a first check. */
  baseline: Fingerprint | null;
}

/** Separate kinds of evidence that a page is the listed product's. None is enough alone to say that it is not. */
export interface Likeness {
  /** It uses the product's name, other than inside a domain name. */
  named: boolean;
  /** It uses the name in the listed domain, which may be the maker's and not the product's. */
  ownerNamed: boolean;
  sharesAnyTerm: boolean;
  /** It speaks of the same kind of work, perhaps in wholly other words. */
  sameField: boolean;
  /** We were redirected to it from another site. */
  leftSite: boolean;
  /** How much of the listing's or the earlier page's subject matter it shares, the name apart. */
  subject: 'same' | 'related' | 'none';
  /** It links to the same pages and profiles as before. */
  sameLinks: boolean;
  /** It is written in another language than all that we know, so that sharing no words means little. */
  translated: boolean;
  /** It reads like the site of a software product. */
  software: boolean;
  /** It has at least one of the words, in any of many languages, with which software is offered. */
  offersSoftware: boolean;
  aboutAi: boolean;
  /** It has markedly more to say about food, property, shopping or the like than about software. */
  otherSubject: boolean;
  /** We know too little of the product to compare subjects. */
  littleKnown: boolean;
}

const GENERIC_NAME = /^(ai|the|an?|app|agents?|assistant|bot|chat|gpt|labs?|studio|pro|io|com|hq|for|by|and|of|my)$/;

/** In capitals only: "ai" and "ia" are everyday words in several languages. */
const AI_ACRONYM =
  /(?<![\p{sc=Latin}\p{sc=Cyrillic}])(?:AI|A\.I\.|KI|IA|ИИ|ШІ|LLMs?|GPT|MCP)(?![\p{sc=Latin}\p{sc=Cyrillic}])/u;
const AI = vocabulary(`
  agentic, copilot, chatbots?, нейросет[а-я]*, artificial intelligence, machine learning, language models?, intelligence artificielle,
  inteligencia artificial, intelligenza artificiale, kunstliche[nr]? intelligenz, yapay zeka, sztuczn[a-z]+ inteligencj[a-z],
  人工智能, 智能体, 智能助手, 大模型, 人工知能, エージェント, 인공지능, 에이전트, الذكاء`);

const SOFTWARE = vocabulary(`
  api, sdk, cli, docs, documentation, changelog, github, integrat[a-z]+, workflows?, automat[a-z]+, open[ -]source, saas,
  software, platform, dashboard, workspace, pricing, start (for )?free, free trial, get started, try (it |for )?free, demo, waitlist,
  early access, beta, enterprise, developers?, soc 2, sso, slack, agent(s|en|es?|i)?, агент[а-я]*, assistants?, as+istent(en|e)?,
  ассистент[а-я]*, autonomous`);
/** Assistant, automatic, "start free" and "demo": what is left to recognise in a translation that respells the name. */
const SOFTWARE_ABROAD = vocabulary(`
  as+ist[ae]n[a-z]*, asystent[a-z]*, asistan[a-z]*, tro ly, a[uv]tomat[iy][a-z]{2}[a-z]*, otomat[a-z]+, tu dong hoa, demos?, logiciel, plata?e?form[a-z]*,
  (essai|essayez|commencez|prueba|pruebalo|empieza|comienza|comece|teste|experimente|prova|inizia|probeer|coba|mulai) (gratuit[a-z]*|gratis),
  kostenlos (testen|starten|ausprobieren), wyprobuj, ucretsiz (dene|basla)[a-z]*, dung thu, kecerdasan buatan, tri tue nhan tao,
  автомати[а-я]+, помощник[а-я]*, помічник[а-я]*, демо, интеграци[а-я]+, (попроб|начн|начать|спроб)[а-я]* (бесплатно|безкоштовно), интеллект[а-я]*,
  自動(化|で|生成|作成), アシスタント, 無料で(始|試), 無料トライアル, デモ, 自动(生成|完成|整理), 助手, 助理, 免费(试用|开始|体验), 免費試用, 一键,
  자동(화|으로), 어시스턴트, 비서, 무료로 ?시작, 무료 ?체험, 데모, ผู้ช่วย, ปัญญาประดิษฐ์, ทดลองใช้,
  مساعد, تلقائي, أتمتة, (ابدأ|جرب|جربه) مجان, تجريبي, دستیار, هوش مصنوعی, सहायक, स्वचालित, डेमो, एआई, कृत्रिम, बुद्धिमत्ता, সহকারী,
  עוזר, אוטומט, בינה מלאכותית, βοηθ[α-ω]+, αυτοματ[α-ω]+, νοημοσυνη`);
/** Any business may have these, so each counts half. */
const COMPANY = vocabulary('sign (in|up), log ?in, download, install, app, teams, product, customers, careers, hiring');

/** The words of a name that could belong to no other product. */
export function nameWords(name: string): string[] {
  const words = wordsOf(name);
  const distinctive = words.filter((word) => word.length > 1 && !GENERIC_NAME.test(word));
  return distinctive.length > 0 ? distinctive : words;
}

function usesName(text: string, name: string): boolean {
  const words = wordsOf(text);
  // "Auto GPT", "Auto-GPT" and "AutoGPT" are one name.
  const seen = new Set(words.flatMap((word, index) => [word, word + (words[index + 1] ?? '')]));
  const parts = nameWords(name);
  const shortForm = parts.length > 1 && (parts[0]?.length ?? 0) > 4 ? parts[0] : undefined;
  return (
    [wordsOf(name).join(''), parts.join(''), `${parts.join('')}ai`, shortForm].some((form) => form && seen.has(form)) ||
    (parts.length > 0 && parts.every((part) => seen.has(part)))
  );
}

const logosIn = ({ html }: Reading): string[] =>
  html.match(/(?<=\s(?:alt|aria-label)=["'])[^"']{1,60}/g)?.slice(0, 20) ?? [];

/** "Harbor Dental" is another name than "Harbor", where "Harbor | Support, solved" is the same one. */
function extendsName({ page, length }: Reading, name: string): boolean {
  const [brand = ''] = page.title.split(/\s[-–—]\s|[|:·•,]/);
  const own = new Set(termsOf(name));
  const isProperName = /^(\p{Lu}\S*|and|&)( (\p{Lu}\S*|and|&)){1,5}$/u.test(brand.trim());
  const terms = termsOf(brand);
  return length >= 25 && isProperName && own.has(terms[0] ?? '') && terms.some((term) => !own.has(term));
}

// A long page holds most words somewhere, so only its leading terms count.
const LEADING_TERMS = 150;

export function likenessOf(listing: Listing, reading: Reading, seen: Fingerprint): Likeness {
  const { baseline } = listing;
  const ofName = new Set(termsOf(listing.name));
  const onPage = new Set(rankedTerms(reading).slice(0, LEADING_TERMS));
  const compare = (terms: readonly string[]): { known: number; shared: number; share: number } => {
    const known = [...new Set(terms)].filter((term) => !ofName.has(term)).slice(0, 60);
    const shared = known.filter((term) => onPage.has(term)).length;
    return { known: known.length, shared, share: shared / Math.max(1, Math.min(known.length, onPage.size)) };
  };
  const listed = compare(termsOf(listing.about));
  const earlier = compare(baseline?.terms ?? []);
  const reaches = ({ shared, share }: typeof listed, least: number, leastShare: number): boolean =>
    shared >= least && share >= leastShare;
  const same = reaches(listed, 4, 0.35) || reaches(listed, 2, 0.6) || reaches(earlier, 6, 0.33);
  const related = reaches(listed, 2, 0.15) || reaches(earlier, 4, 0.14);

  const keptMarks = baseline?.marks.filter((mark) => seen.marks.includes(mark)).length ?? 0;
  const prose = replaceDomains(reading.text, () => ' ');
  const { title, description, text } = reading.page;
  const aboutAi = AI.isIn(prose) || AI_ACRONYM.test(`${title} ${description} ${text}`);
  const softwareWords = SOFTWARE.count(prose) + COMPANY.count(prose) / 2 + (aboutAi ? 2 : 0);
  const software = softwareWords >= 2;
  const named = usesName(software ? [reading.text, ...logosIn(reading)].join('\n') : prose, listing.name);
  const foreign = foreignWords(listing, reading);
  // A product's own page may be full of its customers' trades, but then it also asks for a demo or a sign-up.
  const otherSubject = named
    ? softwareWords < 1.5 && !related && (foreign >= 4 || (softwareWords < 1 && extendsName(reading, listing.name)))
    : foreign >= Math.max(4, softwareWords * 1.5, listed.shared * 2);
  const owner = siteOf(listing.url).split('.')[0] ?? '';

  return {
    named,
    leftSite: siteOf(reading.page.url) !== siteOf(listing.url),
    ownerNamed: /[a-z]{3}/.test(owner) && usesName(prose, owner),
    sharesAnyTerm: listed.shared > 0 || earlier.shared > 2,
    sameField: sharesField(foldText(listing.about), prose),
    subject: same ? 'same' : related ? 'related' : 'none',
    sameLinks: keptMarks >= 3 && keptMarks * 2 >= (baseline?.marks.length ?? 0),
    translated: seen.language !== (baseline?.language ?? languageOf(foldText(listing.about))),
    software,
    offersSoftware: software || SOFTWARE_ABROAD.isIn(prose),
    aboutAi,
    otherSubject,
    littleKnown: listed.known + earlier.known < 5,
  };
}
