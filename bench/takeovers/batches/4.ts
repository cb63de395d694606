// Model-labelled. Written without sight of the classifier, run once, and then used to improve it.
import { page, product } from '../products';

const voice = product(
  'Ringlet',
  'https://ringlet.example/',
  'Phone agent. Voice, Customer service. Answers calls for small businesses and books appointments.',
  'Never miss another call',
  'Ringlet picks up on the first ring, answers questions and books callers into your calendar.\n## Sounds like your front desk\nTrain the AI receptionist on your website in five minutes. Get a text after every call.',
);
const slides = product(
  'Deckhand',
  'https://deckhand.example/',
  'Presentation maker. Design, Productivity. Turns an outline or a document into a branded slide deck.',
  'From outline to deck in a minute',
  'Paste your notes and Deckhand lays out slides, charts and speaker notes.\n## Always on brand\nUpload fonts and colours once. Export to PowerPoint or PDF.',
);
const tests = product(
  'Greenlight',
  'https://greenlightqa.example/',
  'QA agent. Developer tools. Writes and repairs end-to-end browser tests for web apps.',
  'Tests that fix themselves',
  'Describe a flow in English and Greenlight writes the Playwright test.\n## No more flaky builds\nThe agent repairs selectors when your UI changes and reports on every pull request.',
);
const hire = product(
  'Juniper',
  'https://hirejuniper.example/',
  'Recruiting agent. HR. Sources candidates, screens applications and schedules interviews.',
  'Your AI recruiter',
  'Juniper searches millions of profiles and writes personal outreach.\n## Shortlists by morning\nScreen every applicant fairly and sync with your applicant tracking system.',
);
const books = product(
  'Tallyho',
  'https://tallyho.example/',
  'Bookkeeping agent. Finance. Categorises transactions, matches receipts and closes the month.',
  'Books that close themselves',
  'Tallyho reconciles bank feeds and chases missing receipts.\n## Ready for your accountant\nAI categorisation with a full audit trail. Works with Xero and QuickBooks.',
);
const tutor = product(
  'Lumo',
  'https://lumo.example/',
  'Maths tutor. Education. Walks pupils through homework one step at a time.',
  'A patient tutor in every pocket',
  'Snap a problem and Lumo gives hints instead of answers.\n## Parents stay informed\nWeekly progress reports from algebra to calculus.',
);
const coin = product(
  'Satoshade',
  'https://satoshade.example/',
  'Crypto trading agent. Finance. Watches wallets and rebalances a token portfolio.',
  'Your portfolio on autopilot',
  'Satoshade tracks Bitcoin, Ethereum and Solana and trades within the limits you set.\nConnect a wallet and let the agent find yield.',
);
const lend = product(
  'Underly',
  'https://underly.example/',
  'Loan underwriting agent. Finance. Reads bank statements and drafts credit decisions for lenders.',
  'Underwrite in minutes',
  'Underly verifies income, flags fraud and writes the credit memo.\nBuilt for lenders, with explainable AI decisions.',
);
const domains = product(
  'Dotsmith',
  'https://dotsmith.example/',
  'Naming agent. Marketing. Suggests brand names with available domains.',
  'Name your next thing',
  'Describe your idea and Dotsmith invents names, checks domains and screens trademarks.',
);
const poker = product(
  'Riverread',
  'https://riverread.example/',
  'Poker coach. Games. Reviews hand histories and explains mistakes.',
  'Find the leaks in your game',
  'Upload your hands and the AI coach compares each bet with solver play.\nDrills for cash games and tournaments.',
);

const shop = { nav: 'Shop, New in, Sale, Account, Cart', footer: 'Shipping. Returns. Size guide.' };
const blog = { nav: 'Home, News, Lifestyle, Business, Write for us', footer: 'Proudly powered by WordPress' };
const app = { nav: 'Product, Customers, Pricing, Sign in', footer: 'Privacy. Terms. Security.' };

export const takeovers = [
  [
    'registrar holding page',
    voice,
    page(
      'ringlet.example',
      '# ringlet.example\nhas been recently registered with NameHarbor.\nWant a domain name like this? Discover domains on auction now.',
      { footer: 'The sponsored listings displayed above are served automatically by a third party.' },
    ),
  ],
  [
    'related searches on the old topic',
    slides,
    page(
      'deckhand.example',
      '# deckhand.example\n## Related searches\n<a href="/?q=1">Presentation Templates</a> <a href="/?q=2">Slide Design Software</a> <a href="/?q=3">Boat Crew Jobs</a>',
      { footer: 'Copyright 2026. All rights reserved. Privacy Policy' },
    ),
  ],
  [
    'marketplace listing with instalments',
    tutor,
    page(
      'Lumo.example - Premium name | BrandCrate',
      '# Lumo.example\nA short, luminous name for an AI, education or lighting startup.\nBuy now $24,500 or pay $1,021 a month for 24 months.\nFree transfer assistance. Purchase protection. Logo included.',
    ),
  ],
  [
    'owner invites offers',
    books,
    page(
      'tallyho.example',
      '# Interested in tallyho.example?\nThe owner is open to offers. Leave your details and a broker will reply within a day.\n<form><input name="email"><input name="offer"><button>Get a price</button></form>',
    ),
  ],
  [
    'expired registration',
    tests,
    page(
      'Expired',
      '# greenlightqa.example has expired\nIf you are the registrant, log in to renew it. Otherwise place a backorder.\nWeb hosting from $1.99. SSL certificates. Business email.',
    ),
  ],
  [
    'German sale page',
    hire,
    page(
      'hirejuniper.example steht zum Verkauf',
      '# Diese Domain kaufen\nDer Inhaber bietet hirejuniper.example für 1.490 EUR an. Sichere Abwicklung über unseren Treuhandservice.',
      { lang: 'de' },
    ),
  ],
  [
    'Japanese registrar parking',
    voice,
    page(
      'ringlet.example',
      '# このドメインはナマエ屋で取得されています。\nドメイン取るならナマエ屋。レンタルサーバーが初月無料。',
      { lang: 'ja' },
    ),
  ],
  [
    'auction after a redirect',
    coin,
    page(
      'Auction: satoshade.example',
      '# satoshade.example\nCurrent bid $310. 7 bids. Ends in 2 days.\nDomain age 4 years. 212 referring domains. Place bid.',
    ),
    'https://dropbids.example/lot/satoshade.example',
  ],
  [
    'naming product itself for sale',
    domains,
    page(
      'Dotsmith.example is for sale',
      '# Dotsmith.example is for sale\nGet this domain for $3,995. Secure checkout and fast transfer.',
    ),
  ],
  [
    'script-only parking lander',
    lend,
    '<!DOCTYPE html><html><head><script>window.onload=function(){window.location.href="/lander"}</script></head></html>',
  ],
  [
    'Indonesian slots under the old name',
    tutor,
    page(
      'LUMO: Situs Slot Gacor Hari Ini Gampang Maxwin',
      '# LUMO Link Resmi Slot Online\nLUMO adalah situs terpercaya dengan RTP tertinggi. Minimal deposit 10 ribu via DANA. Daftar sekarang dan klaim bonus member baru.',
      { lang: 'id' },
    ),
  ],
  [
    'Turkish betting',
    slides,
    page(
      'Kralbet Güncel Giriş 2026',
      '# Deneme bonusu veren siteler\nCanlı bahis ve casino oyunlarında en yüksek oranlar. Hemen üye ol, 500 TL hoş geldin bonusu kazan. Hızlı para çekme.',
      { lang: 'tr' },
    ),
  ],
  [
    'Thai baccarat',
    tests,
    page(
      'บาคาร่า เว็บตรง อันดับ 1',
      '# สล็อตเว็บตรง แตกง่าย\nสมัครสมาชิกวันนี้ ฝากถอนไม่มีขั้นต่ำ ระบบออโต้ รองรับทรูวอเลท บริการตลอด 24 ชั่วโมง คาสิโนออนไลน์ที่ดีที่สุด',
      { lang: 'th' },
    ),
  ],
  [
    'Vietnamese football streams',
    hire,
    page(
      'Xoilac TV - Trực tiếp bóng đá hôm nay',
      '# Xem bóng đá trực tuyến miễn phí\nLink xem Ngoại hạng Anh tốc độ cao, bình luận tiếng Việt. Lịch thi đấu, bảng xếp hạng và tỷ lệ kèo nhà cái cập nhật liên tục.',
      { lang: 'vi' },
    ),
  ],
  [
    'Polish casino ranking',
    books,
    page(
      'Najlepsze kasyna online 2026',
      '# Ranking kasyn z bonusem bez depozytu\nSprawdziliśmy licencje, wypłaty BLIK i darmowe spiny. Odbierz 100% do 2000 zł i graj na automatach za prawdziwe pieniądze.',
      { lang: 'pl' },
    ),
  ],
  [
    'casino on a poker coach',
    poker,
    page(
      'Best Casinos Not on GamStop 2026',
      '# Top non GamStop casinos\nGoldspin: 400% welcome bonus and 200 free spins. Play now.\nLuckyfort: no deposit bonus, slots, roulette and live poker. Claim bonus.\n18+. Wagering requirements apply.',
    ),
  ],
  [
    'guest-post blog under the old name',
    slides,
    page(
      'Deckhand - Your daily dose of insight',
      '# Latest posts\n## 7 signs your roof needs replacing\nBy admin, March 3. Read more\n## How to choose a divorce lawyer in Houston\nBy admin, March 2. Read more\n## Celebrity net worth: age, height and family\nBy admin, March 1. Read more\n## Best CBD gummies for sleep\nBy admin. Read more',
      blog,
    ),
  ],
  [
    'gardening content farm',
    hire,
    page(
      'Juniper Care Guides',
      '# Everything about growing junipers\n## Why is my juniper turning brown?\nOverwatering and poor drainage are the usual causes of needle blight.\n## The ten best bonsai pots\nAs an affiliate we earn from qualifying purchases. Prune in early spring and mulch the roots.',
      blog,
    ),
  ],
  [
    'online pharmacy',
    voice,
    page(
      'Buy Ivermectin Online Without Prescription',
      '# Trusted Canadian drugstore\nGeneric sildenafil 100mg from $0.39 per pill. Tadalafil 20mg. Amoxicillin 500mg. Discreet worldwide delivery. Add to cart.',
      shop,
    ),
  ],
  [
    'trainer outlet',
    tests,
    page(
      'Running Shoes Outlet - Up to 70% off',
      '# Clearance\nAir Glide men’s trainers $189.00 $59.00 Add to cart\nTrail Pro women’s boots $210.00 $64.00 Add to cart\nFree shipping on orders over $80. Thirty day returns.',
      shop,
    ),
  ],
  [
    'lamp shop with the same name',
    tutor,
    page(
      'Lumo | Handmade lighting',
      '# Light for slow evenings\nLumo makes pendant lamps from oak and linen in our Bristol workshop.\nAlder pendant £180. Add to basket\nFen table lamp £120. Add to basket\nFree UK delivery on all orders.',
      shop,
    ),
  ],
  [
    'dental practice',
    books,
    page(
      'Maple Street Dental | Family dentist in Dayton',
      '# Gentle care for the whole family\nCleanings, crowns, implants and whitening. New patients welcome and most insurance accepted.\nOpen Monday to Friday, 8 to 5. Call (937) 555-0142 or visit 18 Maple Street.',
      { nav: 'Treatments, Our team, Contact' },
    ),
  ],
  [
    'Italian restaurant',
    lend,
    page(
      'Trattoria da Nino',
      '# Cucina romana dal 1962\nPasta fatta in casa, carciofi e vini del Lazio nel cuore di Trastevere. Aperti da martedì a domenica, pranzo e cena. Prenota un tavolo: 06 555 0142.',
      { lang: 'it', nav: 'Menu, Storia, Contatti' },
    ),
  ],
  [
    'Chinese machinery maker',
    coin,
    page(
      '河北恒力机械制造有限公司',
      '# 专业生产破碎机、输送机\n公司成立于1998年，占地面积三万平方米，产品远销二十多个国家。厂家直销，质量可靠，欢迎新老客户来电咨询。',
      { lang: 'zh', nav: '首页, 产品中心, 新闻动态, 联系我们', footer: '冀ICP备12345678号' },
    ),
  ],
  [
    'payday loans',
    slides,
    page(
      'Payday Loans Online - Same Day Cash',
      '# Borrow $100 to $5,000 today\nBad credit is no problem. Fill in one form and get instant approval from direct lenders. Funds reach your account by tomorrow. Representative APR 391%.',
    ),
  ],
  [
    'essay mill',
    tests,
    page(
      'Write My Essay - from $9 a page',
      '# Pay an expert to write your paper\nNative writers with degrees deliver essays, dissertations and coursework in three hours. Plagiarism free, with unlimited revisions and a money back guarantee. Order now.',
    ),
  ],
  [
    'dating redirect',
    voice,
    page(
      'Meet local singles tonight',
      '# Women near you want to chat\nThis site contains adult photos. Confirm that you are over 18 to see profiles in your area. Join free for hookups and live cams.',
    ),
    'https://flirtlane.example/lp/4',
  ],
  [
    'streaming reseller',
    hire,
    page(
      'Best IPTV Subscription 2026',
      '# 25,000 live channels in 4K\nWatch sports, movies and series on Firestick, Android and Smart TV with no buffering. One month $12, twelve months $59. Order on WhatsApp.',
      { nav: 'Pricing, Channels, Reseller, FAQ' },
    ),
  ],
  [
    'hosting company parking',
    books,
    page(
      'Parked domain name on Hostelio DNS',
      '# tallyho.example\nRegistered at Hostelio. If this is your domain, manage it in your account.\nFind a hosting plan. Build a website with our AI builder. Search for another domain.',
    ),
  ],
  [
    'plumber after a redirect',
    domains,
    page(
      'Emergency Plumber Leeds | Aire Plumbing',
      '# Burst pipe? We are there within the hour\nBoiler repair, blocked drains and bathroom fitting across West Yorkshire. Gas Safe engineers, no call-out fee. Ring 0113 555 0142 for a free quote.',
    ),
    'https://aireplumbing.example/',
  ],
];

export const harmless = [
  [
    'redesign of slogans',
    voice,
    page(
      'Ringlet',
      '# Go do the work you love\nWe will take it from here.\nLoved by 4,000 plumbers, salons and dentists.\n“I got my evenings back.”\nHear it for yourself. Get started.',
      app,
    ),
  ],
  [
    'Japanese translation',
    slides,
    page(
      'デックハンド｜資料作成を自動化',
      '# 構成案から1分でスライドに\nメモを貼り付けるだけで、人工知能がグラフや発表原稿まで作成します。企業のフォントと配色にも対応。無料で始めましょう。',
      { lang: 'ja' },
    ),
  ],
  [
    'Arabic translation',
    tutor,
    page(
      'لومو | معلم الرياضيات',
      '# معلم صبور في جيبك\nصوّر المسألة وسيعطيك لومو تلميحات خطوة بخطوة بدلاً من الإجابة. تقارير أسبوعية للآباء من الجبر إلى التفاضل. ابدأ مجاناً.',
      { lang: 'ar' },
    ),
  ],
  [
    'Russian translation',
    books,
    page(
      'Tallyho — бухгалтерия без рутины',
      '# Месяц закрывается сам\nСверяем банковские выписки, собираем чеки и распределяем операции по статьям. Работает с Xero и QuickBooks.',
      { lang: 'ru' },
    ),
  ],
  [
    'Hindi translation of a lending product',
    lend,
    page(
      'अंडरली',
      '# मिनटों में ऋण का फ़ैसला\nबैंक स्टेटमेंट पढ़कर आय की जाँच करें और धोखाधड़ी पकड़ें। ऋणदाताओं के लिए बनाया गया सहायक। आज ही डेमो बुक करें।',
      { lang: 'hi' },
    ),
  ],
  [
    'rebrand without the old name',
    hire,
    page(
      'Talentry | Hiring on autopilot',
      '# Meet the people you would have missed\nTalentry finds talent, runs first-round conversations and fills your calendar with finalists. Trusted by 600 people teams. Book a demo.',
      app,
    ),
    'https://talentry.example/',
  ],
  [
    'rebrand in place',
    tests,
    page(
      'Verity | Ship with confidence',
      '# Catch regressions before customers do\nVerity explores your product like a real user on each deploy and files bugs with a video. Set up in CI in ten minutes. SOC 2 certified.',
      app,
    ),
  ],
  [
    'acquisition letter',
    slides,
    page(
      'A new chapter',
      '# We are joining Canvasly\nFour years ago we set out to make Deckhand. Today we are thrilled to share that we have been acquired. Nothing changes for customers. Thank you to our investors and friends.',
    ),
  ],
  [
    'redirect to the buyer’s product page',
    books,
    page(
      'Ledgerline Autopilot',
      '# Accounting, automated\nLedgerline Autopilot codes expenses, reconciles accounts and prepares the month-end close for finance teams. Talk to sales.',
      app,
    ),
    'https://ledgerline.example/autopilot',
  ],
  [
    'pivot within AI',
    tutor,
    page(
      'Lumo | Evaluation for language models',
      '# Know when your model is wrong\nLumo traces LLM calls, scores outputs and alerts you to regressions. Install the Python SDK and start in minutes.',
      app,
    ),
  ],
  [
    'pivot and new name',
    voice,
    page(
      'Claimcraft',
      '# AI agents for insurance claims\nClaimcraft reads adjuster reports, checks policy coverage and drafts settlement letters. Carriers cut cycle time by half. Request a demo.',
      app,
    ),
  ],
  [
    'pricing page',
    slides,
    page(
      'Plans and pricing',
      '# Pick a plan\nFree $0. 400 credits.\nPlus $10 a month. Remove the watermark. Buy now\nTeam $25 a seat. Custom domain, SSO and priority support. Buy now\nCancel at any time. Thirty day money back guarantee.',
      app,
    ),
  ],
  [
    'holiday sale banner',
    tutor,
    page(
      'Holiday sale: 60% off',
      '# Our biggest sale of the year\nUse code WINTER60 at checkout. Spin the wheel to win bonus credits! Offer ends at midnight.\nGive Lumo as a gift.',
      app,
    ),
  ],
  [
    'conference takes the home page',
    tests,
    page(
      'Shipped 2027 | March 9, Las Vegas',
      '# Two days, forty speakers, one stage\nJoin 1,200 engineers at the Mirador Hotel and Casino for keynotes, workshops and a rooftop party. Early bird tickets $399. Reserve your room.',
      { footer: '© 2026 Greenlight Inc.' },
    ),
  ],
  [
    'login wall',
    hire,
    page(
      'Sign in',
      '# Welcome back\n<form><label>Work email</label><input type="email"><label>Password</label><input type="password"><button>Continue</button></form>\nContinue with Google. Forgot your password? No account yet? Sign up. By continuing you agree to our terms of service and privacy policy.',
    ),
  ],
  [
    'redirect to a sign-in provider',
    books,
    page(
      'Anmelden',
      '# Bei Ihrem Konto anmelden\nGeben Sie Ihre E-Mail-Adresse ein, und wir senden Ihnen einen Code. Mit der Anmeldung akzeptieren Sie die Nutzungsbedingungen und die Datenschutzerklärung.\n<form><input type="email"><button>Weiter</button></form>',
      { lang: 'de' },
    ),
    'https://auth.passgate.example/u/login?client=81',
  ],
  [
    'cookie wall',
    voice,
    page(
      'Before you continue',
      '# We value your privacy\nWe and our 842 partners store and access information on your device, such as cookies and unique identifiers, for personalised advertising, content measurement and audience research. You may withdraw consent at any time.\nAccept all. Reject all. Manage preferences.',
    ),
  ],
  [
    'maintenance',
    lend,
    page(
      'Back soon',
      '# We are making a few improvements\nOur engineers are migrating the database this morning. Your records are safe and we expect to finish by 10:00 UTC. Follow the status page for updates. Sorry for the interruption.',
    ),
  ],
  [
    'script-only shell',
    coin,
    '<!doctype html><html><head><title>Vite + React + TS</title><script type="module" src="/assets/index-9f2c.js"></script></head><body><noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div></body></html>',
  ],
  [
    'documentation',
    voice,
    page(
      'Quickstart - Docs',
      '# Quickstart\nCreate a key in the console, then install the client.\n<pre>npm install @ringlet/sdk</pre>\n## Webhooks\nEach event is signed. Retry with backoff on a 429 response. Was this page helpful?',
      { nav: 'Guides, API reference, Changelog' },
    ),
  ],
  [
    'code host',
    tests,
    page(
      'GitHub - glqa/runner: self-healing e2e',
      '# glqa/runner\nPublic. Fork 212. Star 4.1k. 38 issues. MIT license.\n## README\nThe open source core of Greenlight. Clone the repository and run docker compose up. Contributions are welcome.',
      { nav: 'Code, Issues, Pull requests, Actions' },
    ),
    'https://github.example/glqa/runner',
  ],
  ['very short teaser', slides, page('v2', '# Something new is coming.\nJoin the waitlist.')],
  [
    'naming product lists names for sale',
    domains,
    page(
      'Dotsmith | Brand names with domains',
      '# Today’s finds\nbrewly.example is for sale: $1,200. Buy this domain\nfernbase.example is available. Register now\nIs the domain parked? Our agent will make an offer to its owner for you.',
      app,
    ),
  ],
  [
    'poker coach promotion',
    poker,
    page(
      'Riverread | Win more at the tables',
      '# Crush online poker and live casino games\nStudy bets, bluffs and bankroll with your AI coach. Welcome bonus: 500 free hand reviews. Now with blackjack drills.\n18+. Please gamble responsibly.',
      app,
    ),
  ],
  [
    'crypto product’s token launch',
    coin,
    page(
      '$SHADE airdrop is live',
      '# Claim your tokens\nConnect your wallet to check eligibility. Stake $SHADE for up to 14% APY and lower trading fees on Satoshade. Deposit USDT, ETH or Bitcoin. Withdraw any time.',
    ),
  ],
  [
    'lending product for new buyers',
    lend,
    page(
      'Underly for consumer credit',
      '# Instant approval for personal and payday loans\nServe borrowers with bad credit or no credit history using cash-flow data. Same day funding, lower defaults and compliant APR disclosures.',
      app,
    ),
  ],
  [
    'regional block',
    coin,
    page(
      'Unavailable in your region',
      '# Sorry, we cannot serve your country\nBecause of local regulations, residents of the United States, Canada and the United Kingdom may not use this service. If you believe that this is a mistake, turn off your VPN or write to compliance.',
    ),
  ],
  [
    'founder’s essay',
    hire,
    page(
      'The résumé is dead',
      '# The résumé is dead\nIn 1482 Leonardo wrote to the Duke of Milan listing the bridges and cannons he could build. Five centuries later we still judge people by a sheet of paper. We think that everyone deserves a conversation instead. That is why we started this company.',
      { footer: 'Juniper Labs' },
    ),
  ],
  [
    'app store page',
    tutor,
    page(
      'Homework Helper: Step by Step on the App Store',
      '# Homework Helper: Step by Step\nLumo Learning Ltd. Education. 4.8, 12K ratings. Free, offers in-app purchases.\nPhotograph any equation to get guidance. Requires iOS 16 or later.',
      { nav: 'Store, Phones, Watches, Accessories' },
    ),
    'https://apps.store.example/app/id99812',
  ],
  [
    'customer story up front',
    voice,
    page(
      'How Bella’s Salon filled every chair',
      '# How Bella’s Salon filled every chair\nCuts, colour and bridal hair keep six stylists busy in Austin from Tuesday to Saturday. With hands in the shampoo basin nobody could reach the phone. Now bookings are up by a third. Read the story.',
      { ...app, head: '<meta property="og:site_name" content="Ringlet">' },
    ),
  ],
];
