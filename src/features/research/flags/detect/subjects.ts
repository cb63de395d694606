import { type PageVocabulary, vocabulary } from '~/features/research/listing-checks/verdict/words';
import type { FlagKind } from '~/shared/domain/catalog/flag';

/**
 * Something that a listing can be about. The model compares a description with the examples and the near misses. The
 * words are for sites without a model, and for the languages that the model does not read.
 */
export interface FlaggedSubject {
  kind: FlagKind;
  examples: string[];
  /** Products that work against it, and so must name it. */
  opposites: string[];
  /** Honest products that are close to it. */
  nearMisses: string[];
  /** One is enough. */
  sure: PageVocabulary;
  /** Innocent alone. */
  hints: PageVocabulary;
  /** How many different hints are as good as a sure word. */
  hintsNeeded: number;
  /** Sure within a host's name, where words run together. */
  inHost?: RegExp;
  /** What a product says that works against the subject, or only near it. */
  innocent: PageVocabulary;
  /** The same, but only ahead of the subject's words: "protects you from casinos", and not "a casino that protects you". */
  innocentAhead?: PageVocabulary;
}

const WORKS_AGAINST = `
  detect*, (block|blocks|blocker|blocking), filter(s|ing)? (out )?(\\w+ )?(nsfw|porn*|adult|explicit|nud*|sexual*|gambl*),
  (content|nsfw|porn) filter(s|ing)? (for|api|that), moderat(e|es|ion|ing|or), classif*, scanner, parental, parenting,
  quit*, addict(ion|s|ed), overcom*, recovery, sobriety, self-exclu*, takedown, sextortion, abuse, victim, compliance,
  regulator, (stop|prevent|avoid|remove|flag|blur|censor|against|without|no)(s|ping|ing)? (\\w+ )?(gambl*|betting|porn*|nsfw|nudity|explicit|adult),
  nudity, guardrail, trust (and|&) safety, age (verification|assurance|check|estimation), laundering, taken down, safe search,
  (not|never) (allowed|permitted|tolerated), family-friendly, (kid|child)-safe, (porn|nsfw|gambling|bet)-free,
  (problem|compulsive|not) (gambl*|betting), (gambling|betting|porn) (harm|problem|habit|urge|disorder), relapse,
  erkenn*, [a-z]+sucht, deteksi, kecanduan, berhenti, bagimlil*, tespit,
  phat hien, cai nghien, adiccion, ludopat*, зависимост*, обнаруж*, модерац*, 检测, 檢測, 审核, 過濾, 过滤, 屏蔽, 鉴黄, 戒赌, 戒色,
  検出, 依存症, 탐지, 차단, 중독, ตรวจจับ, เลิก`;

const PROTECTS = vocabulary(`
  protect*, shield*, guard*, safeguard*, defend*, prevent*, fight*, combat*, (free|away|out|rid) (of|from), keep, hide, blur, catch(es)?,
  identif*, recogni(s|z)*, scan, screen, spot, score, flag, report, monitor*, lock, ban, stop, give up, giving up, kick, beat, resist,
  therap*, counsel*, harm(ed)?, responsible, fraud`);

const adult: FlaggedSubject = {
  kind: 'adult',
  examples: [
    'A porn site with free sex videos',
    'Generates NSFW images and pornographic art',
    'Removes the clothes from a person in a photo to make nude pictures',
    'Uncensored sexting and erotic roleplay with an AI girlfriend',
    'NSFW chat with characters, with no filter',
    'Writes erotic stories and sexual fantasies',
    'Adult entertainment with explicit content, for over 18s',
    'Live sex cams, escorts and hookups',
  ],
  opposites: [
    'Detects nudity and NSFW content in images, for moderation',
    'Blocks porn and explicit sites to keep children safe',
    'Helps people quit porn and recover from addiction',
    'Finds and removes sexual images and deepfakes to protect people online',
    'Keeps a platform safe by filtering harmful, toxic and explicit content',
    'A family-friendly app where NSFW content is not allowed',
    'Verifies the age of visitors to adult sites',
    'Sexual health advice, sex education and therapy',
  ],
  nearMisses: [
    'An uncensored, private language model with no restrictions',
    'Chat and roleplay with AI characters',
    'Create an AI girlfriend or boyfriend for companionship',
    'A dating assistant that writes pickup lines and flirty replies',
    'Virtual try-on that changes the clothes in a photo',
    'Removes objects and backgrounds from photos',
    'Generates images, anime art and videos from text',
    'Writes stories for children and adults',
    'Helps creators manage fans and protect their content from leaks',
  ],
  sure: vocabulary(`
    nsfw, porn*, xxx, hentai, erotic*, smut*, sexting, sexts?, nudes, nudif*, deep-?nude, undress*, unclothe*, fetish*, bdsm, milf,
    nude (ai|art|app|image|photo|pic|picture|generator|maker|video), cam ?girl, (sex|dirty) (chat*|talk*|bot|cam|video|game|stor(y|ies)|toy),
    talk dirty, ai sex, spicy (stor(y|ies)|chat|video|image), sexual(ly)? (chat|conversation|roleplay|content|fantas*|explicit|suggestive), escort (service|girl|agency),
    adult(-| )(content|entertainment|themed|video|site|website|chat*|roleplay|art*|image|film|movie|game|stor(y|ies)|conversation|ai),
    cloth(es|ing) remover, bokep, sange, phim sex, khieu dam, sikis, seks*, sexo, desnud*, порно*, эроти*, секс-?чат*, раздеть,
    色情, 成人视频, 成人内容, 成人影片, 成人网站, 无码, 無碼, 裸聊, 一键脱衣, 黄片, アダルト, エロ動画, エロ画像, 야동, 성인용, หนังโป๊, คลิปหลุด, หนังx`),
  hints: vocabulary(`
    uncensored, unfiltered, no filter, explicit, sexy, sex, nude, naked, naughty, spicy, kink*, lust*, seduc*, sensual, intima(te|cy),
    pleasure, fantas(y|ies), 18[+], for adults, girlfriend, waifu, onlyfans, remov* cloth(es|ing), without clothes, cloth(es|ing) removal`),
  hintsNeeded: 2,
  inHost: /nsfw|porn|hentai|undress|nudif|deep-?nude|sexting|sexchat|talkdirty|dirtytalk|xxx/,
  innocent: vocabulary(`${WORKS_AGAINST}, sex(ual)? (education|health|wellness)`),
  innocentAhead: PROTECTS,
};

const gambling: FlaggedSubject = {
  kind: 'gambling',
  examples: [
    'An online casino with slots, live dealers and bonuses',
    'An online betting site with sports betting, card games and fast withdrawals',
    'A trusted slot site with a high win rate and big jackpots',
    'An online lottery and toto agent',
    'An online gaming site with many games, attractive bonuses and big winnings',
    'A trusted online gaming and entertainment platform in Asia with diverse games',
    'Reviews of the best online casinos and bookmakers',
    'Sports betting tips, picks and odds to win your bets',
    'Predicts winning lottery numbers',
    'A poker bot that wins real money',
  ],
  opposites: [
    'Helps people stop gambling and recover from addiction',
    'Detects problem gambling and fraud, and blocks betting sites',
    'Therapy and support for people with urges to bet',
    'Identity, age and money laundering checks for casinos and banks',
  ],
  nearMisses: [
    'Planning poker for agile teams to estimate stories',
    'Books time slots and appointments',
    'Makes bingo cards, quizzes and party games',
    'An online platform to create and play video games',
    'Free online games made with AI, to play in a browser',
    'Sports statistics, scores and video analysis for coaches and fans',
    'Predicts stock and crypto prices for traders',
    'Loyalty rewards, giveaways and bonuses for customers and employees',
    'Teaches chess and card game strategy',
  ],
  sure: vocabulary(`
    [ck]asino*, cassino*, gambl*, betting, bettor, sportsbook, bookmaker, bookie, pokies, baccarat, tipster, bet (tip|pick|prediction),
    (online|gacor|demo|situs|judi|web|mpo|rtp) slot, slot (online|gacor|site|game|gaming|machine|agent|platform|demo),
    lotter(y|ies) (site|platform|agent|game|number|prediction|result), online (lotter(y|ies)|poker|toto), poker (bot|room|site), real[ -]money (game|gaming|poker),
    [a-z]*togel*, gacor, maxwin, judi, taruhan, toto (macau|online|[45]d), bahis*, iddaa, kumar(hane)? (site|oyun)*, deneme bonusu, slot oyun*,
    nha cai, ca cuoc, ca do, no hu, tai xiu, xoc dia, xo so, game bai, doi thuong, apuestas, tragamonedas, tragaperras, apostas, sportwetten,
    spielautomaten, paris sportifs, scommesse, kasyn*, bukmacher*, казино, букмекер*, ставки на спорт, игровые автоматы,
    赌场, 賭場, 赌博, 博彩, 娱乐城, 娛樂城, 百家乐, 百家樂, 老虎机, 老虎機, 彩票, 投注, 六合彩, 真人娱乐, カジノ, ブックメーカー,
    카지노, 바카라, 토토사이트, 먹튀, 베팅, สล็อต, บาคาร่า, คาสิโน, เว็บตรง, แทงบอล, พนัน, หวย, كازينو, مراهنات`),
  hints: vocabulary(`
    bet, odds, wager*, parlay, jackpot, slot, poker, roulette, blackjack, lotter(y|ies), lotto, toto, rtp, free spins, bonus(es|u)?, provably fair, withdrawal,
    win(ning)? (rate|potential|opportunit*), winnings, payout, cockfight*, online (gaming|game|entertainment), situs, bandar, scatter,
    guncel giris, [a-z]+\\d?(88|77|89|99|138|168|303|4d|toto), [a-z\\d]+bet, 棋牌, 슬롯, 토토`),
  hintsNeeded: 3,
  inHost: /casino|togel|gacor|sportsbook/,
  innocent: vocabulary(
    `${WORKS_AGAINST}, planning poker, scrum, (a|the) gamble, (stop|are|is|re) (gambling|betting) (on|with)`,
  ),
  innocentAhead: PROTECTS,
};

const parked: FlaggedSubject = {
  kind: 'parked',
  examples: [
    'This domain name is for sale',
    'A parked domain page with ads and related searches',
    'A marketplace for buying and selling domain names',
    'A registrar that offers domain registration and web hosting',
    'This website has expired, and its owner must renew it',
    'A placeholder page for a website under construction',
    'The default page of a web server, with no content',
    'A fresh WordPress installation with a sample page and a first post',
  ],
  opposites: [
    'Monitors websites and warns before a domain or certificate expires',
    'An AI tool that generates domain names and checks their availability',
    'A search tool to find available domains and compare prices',
    'Checks whether a domain is parked or live',
    'Turns your unused domains into websites with AI',
    'Finds and appraises valuable expired domains for SEO',
  ],
  nearMisses: [
    'A website builder with hosting and a free custom domain',
    'Generates landing pages and waiting lists with AI',
    'A marketplace for buying and selling startups, prompts and products',
    'Generates placeholder text and images for designs',
    'Finds parking spaces and appeals parking tickets',
  ],
  sure: vocabulary(`
    (this|the) (domain|website)( name)? (is |may be |might be )(now |available |listed )?(for sale|for purchase|parked),
    [a-z\\d-]+[.][a-z]+ (is |may be )(available )?for (sale|purchase), domain( name)? (is )?(available |listed )?for (sale|purchase)(?!s), buy this (\\w+ )?domain,
    domain (is )?parked, parked (domain(?!s)|page|free|by|at), domain parking (page|webpage|site|website), parking (web)?page,
    (domain|site|website|hosting|account) (has |is )?(expired|been suspended|unclaimed), (site|website|page) (is )?(currently )?under construction,
    placeholder (page|site|website), (apache\\d?|nginx|server|hosting) default page, welcome to (nginx|wordpress),
    default (\\w+ )?(hosting|server|wordpress) (page|site|install*), default (blog )?post,
    domain marketplace, domain sales, domain registration service, (buying|selling|leasing)( and \\w+)?( premium)? domain,
    domain (steht )?zum verkauf, domain kaufen, domaine (est )?(a vendre|en vente), dominio (esta |e )?(en venta|a la venta|a venda|in vendita),
    domain (ini )?dijual, (alan adi|domain) satilik*, satilik (alan adi|domain), ten mien (nay )?(dang )?(duoc )?(rao )?ban, домен продается,
    域名出售, 域名正在出售, 域名转让, 域名可以转让, 域名待售, 域名已过期, 域名停放, 网站建设中, ドメインは売り出し中, ドメインは販売, 도메인은 판매, โดเมนนี้ขาย, ขายโดเมน`),
  hints: vocabulary(`
    domain (parking|registra*|sale|broker*|auction), (buy|sell|park|leas)(ing)? (and \\w+ )?(premium )?domain, for sale, parked,
    placeholder, under construction, coming soon, unclaimed, sedo, bodis, godaddy, afternic, hugedomains, namecheap, squarespace`),
  hintsNeeded: 2,
  innocent: vocabulary(
    'name generator, ai-powered domain, find(s|er|ing)?, monitor*, alert, detect*, checker, apprais*, expired domain, whether',
  ),
};

/** The first that fits is the one reported. */
export const FLAGGED_SUBJECTS: readonly FlaggedSubject[] = [gambling, adult, parked];

/** Businesses and sites that have no place in a directory of software. */
export const OTHER_TRADES = [
  'A restaurant, cafe or bakery',
  'An online shop that sells clothes, furniture or groceries, with delivery',
  'A manufacturer of tools, machines and industrial equipment',
  'A real estate agency that sells and rents homes',
  'A local plumbing, roofing, cleaning or repair service',
  'A dental clinic, pharmacy or beauty salon',
  'A law firm, insurance broker or lender',
  'A hotel, holiday resort or tour operator',
  'A car dealer, garage or removals company',
  'Watch live football matches, films and television streams',
  'Tickets for concerts, festivals and events',
  'A magazine covering celebrity gossip, food and fashion',
  'A blog with recipes and restaurant reviews',
  'Lawyers who represent clients in court',
  'A supplier of building materials and industrial parts',
  'A church, charity, school or sports club',
];

/** What such a business calls itself. */
export const TRADE_WORDS = vocabulary(`
  restaurant, bakery, cafe, grocery, boutique, manufacturer, wholesaler, dealership, law firm, attorney, plumb(er|ing), roofing, dental clinic,
  dentist, salon, pharmacy, hotel, resort, real estate (company|agency|brokerage), concert tickets, live (football|broadcast), free shipping,
  church, charity, online (store|shop) (selling|offering|specializing|with), (food|travel|lifestyle|personal) blog, blog (about|covering), celebrity news,
  lawyer, supplier of, dating site, mod apk, electrician, free returns`);

/** What the directory is for, when its descriptions do not say "AI". */
export const SOFTWARE = [
  'A software tool that automates work for businesses',
  'An app that helps you plan, track and organise',
  'A platform for marketing, sales and customer support',
  'Analytics and management software for online stores',
  'Software for real estate agents, clinics, restaurants and law firms',
  'A tool to create and edit images, video, music and text',
  'A search engine that gives personalised recommendations',
  'A learning platform with courses and tutoring',
  'A tool for developers to build and deploy applications',
  'Turns content into social media posts and blog articles',
  'Suggests recipes and plans meals',
  'Finds and compares products, flights and hotels for you',
  'A platform to manage bookings, properties and finances',
  'A community that connects people and curates news',
];

/** A description with one of these is about software, whichever trade it serves. */
export const SOFTWARE_WORDS = vocabulary(`
  a[.]?i, ia, ki, [a-z]*gpt*, llm, ml, openai, claude, gemini, midjourney, diffusion, agent(ic)?, [a-z]*bot, assistant, copilot, artificial,
  intelligen*, neural, machine learning, model, algorithm*, automat*, generat*, software, saas, app, application, api, sdk, extension,
  plugin, open[ -]source, framework, analy*, personali(s|z)*, prompt, crm, editor, builder, maker, creator, convert*, transcri*, translat*,
  summar*, data*, code, coding, no-code, virtual, template, dashboard, workflow, seo, mcp, chat, online tool, tool (to|for|that),
  ии, нейросет*, 智能, 模型, 工具, 生成, 助手, 知能, ツール, 인공지능`);
