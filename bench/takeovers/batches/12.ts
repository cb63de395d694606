// Model-labelled. Written by a model that had not seen the classifier.
import { page, product } from '../products';

const meet = product(
  'Minutary',
  'https://minutary.example/',
  'Meeting assistant. Productivity, Transcription. Joins calls, takes notes and sends action items.',
  'Stop taking meeting notes',
  `Minutary joins Zoom, Meet and Teams, transcribes the conversation and sends a summary with action items.
  ## Search every call
  Ask what was decided and jump to the moment. Syncs to Notion and Slack. Free for ten meetings a month.`,
);
const qa = product(
  'Testheron',
  'https://testheron.example/',
  'QA engineer. Testing, Developer tools. Writes and maintains end-to-end browser tests.',
  'End-to-end tests that write themselves',
  `Describe a user flow in English. Testheron explores your app, generates Playwright tests and repairs them when the interface changes.
  ## No more flaky builds
  Runs on every deploy with videos and traces for each failure.`,
);
const mail = product(
  'Plumbox',
  'https://plumbox.example/',
  'Email assistant. Email, Productivity. Sorts your inbox and drafts replies in your voice.',
  'Inbox zero before breakfast',
  `Plumbox labels incoming mail, archives the noise and has replies drafted before you open Gmail or Outlook.
  ## Nothing slips
  Follow-up reminders and a morning digest. Try it free for seven days.`,
);
const ops = product(
  'Pagerook',
  'https://pagerook.example/',
  'Site reliability engineer. DevOps, Monitoring. Investigates alerts and finds the root cause of incidents.',
  'Root cause before you wake up',
  `When an alert fires, Pagerook reads logs, metrics and recent deploys, then posts the likely cause in Slack.
  ## Safe remediation
  Approve a rollback with one click. Works with Datadog, Grafana and Kubernetes.`,
);
const tutor = product(
  'Solvi',
  'https://www.solvi.example/',
  'Tutor. Education, Maths. Guides school students through maths problems step by step.',
  'A patient maths tutor for every child',
  `Snap a photo of the homework and Solvi gives hints one step at a time, without giving away the answer.
  ## Parents stay informed
  Weekly progress reports for ages 8 to 16, from fractions to algebra.`,
);
const home = product(
  'Keyhaven',
  'https://keyhaven.example/',
  'Leasing agent. Real estate, Messaging. Replies to rental enquiries and schedules tours.',
  'Lease apartments around the clock',
  `Keyhaven answers prospects by text and email, qualifies them and books tours for your leasing team.
  ## Fewer vacant days
  Connects to Yardi and AppFolio. Built for property managers with 200 units or more.`,
);
const social = product(
  'Postling',
  'https://postling.example/',
  'Social media manager. Marketing, Social. Creates and schedules posts for small brands.',
  'A month of social posts in ten minutes',
  `Give Postling your website and get captions, images and a calendar for Instagram, LinkedIn and TikTok.
  ## Approve and relax
  It publishes at the best time and learns what your audience likes.`,
);
const paper = product(
  'Citewell',
  'https://citewell.example/',
  'Research assistant. Science, Search. Finds papers and writes literature reviews with citations.',
  'Literature reviews you can verify',
  `Citewell searches 200 million papers, extracts methods and findings, and drafts a review with a citation for every claim.
  ## Made for researchers
  Export to Zotero, BibTeX and Word. Free for students.`,
);
const web = product(
  'Clickmule',
  'https://clickmule.example/',
  'Browser agent. Automation, Scraping. Fills forms and extracts data from any website.',
  'Hand off your browser busywork',
  `Show Clickmule a task once. It logs in, fills forms, downloads files and returns structured data.
  ## API or no code
  Schedule runs in the cloud and send results to Google Sheets or a webhook.`,
);
const buy = product(
  'Sourcelle',
  'https://sourcelle.example/',
  'Procurement agent. Operations, Supply chain. Collects supplier quotes and tracks purchase orders.',
  'Three quotes without thirty emails',
  `Sourcelle sends requests to suppliers, compares their quotes and chases late purchase orders.
  ## Made for manufacturers
  Keeps NetSuite and SAP up to date and flags price increases.`,
);
const loan = product(
  'Lendrow',
  'https://lendrow.example/',
  'Loan adviser. Finance, Lending. Compares small-business loans and prepares applications.',
  'The right business loan, without the paperwork',
  `Lendrow reads your statements, compares offers from 60 lenders and fills in the applications for you.
  ## See the true cost
  Rates, fees and repayments side by side. Checking does not affect your credit score.`,
);
const poker = product(
  'Riverwise',
  'https://riverwise.example/',
  'Poker coach. Games, Coaching. Reviews your hand histories and drills your weak spots.',
  'Plug the leaks in your poker game',
  `Upload your hands and Riverwise explains each mistake in plain language, backed by a solver.
  ## Daily drills
  Practise preflop ranges and river decisions for cash games and tournaments.`,
);

export const takeovers = [
  [
    'parked with topic links',
    meet,
    page(
      'minutary.example',
      `# minutary.example
    <div class="tc"><a href="/s?k=a">Video Conferencing</a><a href="/s?k=b">Transcription Services</a><a href="/s?k=c">Meeting Rooms for Rent</a><a href="/s?k=d">Project Management Software</a></div>
    Related Searches`,
      { footer: 'Copyright © minutary.example. All rights reserved. Privacy Policy' },
    ),
    'https://ww1.minutary.example/',
  ],
  [
    'free registrar parking',
    qa,
    page(
      'testheron.example',
      `This Web page is parked FREE, courtesy of GoDaddy.
    # testheron.example
    Is this your domain? Let's turn it into a website. Would you like to buy it? Our Domain Broker Service may be able to get it for you.
    <input placeholder="Find your own domain"><button>Search</button>`,
      { footer: 'Use of this site is subject to express Terms of Use.' },
    ),
  ],
  [
    'parking shell with no text',
    mail,
    '<!doctype html><html data-adblockkey="MFwwDQYJKoZIhvcNAQEBBQADSwAwSAJBAK" lang="en" style="background:#2B2B2B"><head><meta charset="utf-8"><link rel="icon" href="data:,"></head><body><div id="target" style="opacity:0"></div><script>window.park = "eyJ1dWlkIjoiN2ExYyJ9";</script><script src="/bQxTrWm.js"></script></body></html>',
  ],
  [
    'playful registrar parking',
    ops,
    page(
      'porkbun | parked domain',
      `# pagerook.example
    has been registered at Porkbun but the owner has not put up a site yet. Visit again soon to see what amazing website they decide to build.
    ## Find your own oddly satisfying domain
    Free WHOIS privacy, SSL certificates and email forwarding with every name.`,
    ),
  ],
  [
    'parking with an advertiser disclaimer',
    home,
    page(
      'Keyhaven.example',
      `# Keyhaven.example
    <ul><li>Apartments for Rent</li><li>Senior Living Near Me</li><li>Locksmith Services</li><li>Mortgage Refinance Rates</li><li>Foreclosed Homes</li></ul>
    Disclaimer: the domain owner and its service provider have no relationship with the advertisers. In case of trademark issues, contact the owner directly using whois.`,
      { footer: 'Trademark Free Notice · Review our Privacy Policy · Service Agreement' },
    ),
  ],
  [
    'Dutch reserved-name page',
    buy,
    page(
      'Gereserveerd | Polderhost',
      `# sourcelle.example is gereserveerd
    Deze domeinnaam is geregistreerd door een klant van Polderhost en staat geparkeerd.
    ## Ook een domeinnaam vastleggen?
    Controleer of jouw naam nog vrij is. Webhosting vanaf € 2,99 per maand.`,
      { lang: 'nl', nav: 'Domeinen, Hosting, VPS, Contact' },
    ),
  ],
  [
    'Japanese registrar parking',
    tutor,
    page(
      'solvi.example',
      `# このドメインはお名前.comで取得されています。
    ドメインを取るなら国内最大級の登録サービス。レンタルサーバー同時申込でドメイン永久無料。
    ## 関連する検索
    <ul><li>オンライン 家庭教師</li><li>転職 求人</li><li>格安 SIM</li></ul>`,
      { lang: 'ja' },
    ),
  ],
  [
    'registration lapsed, ads shown',
    social,
    page(
      'postling.example is expired',
      `# Domain registration has expired
    If you are the registrant, sign in and renew postling.example before it is released.
    <a href="/renew">Renew now</a>
    ### Sponsored listings
    <a href="/c1">Social Media Scheduler</a> <a href="/c2">Postage Meters</a> <a href="/c3">Digital Marketing Course</a>`,
    ),
  ],
  [
    'pending deletion with backorder',
    paper,
    page(
      'Pending renewal or deletion',
      `NOTICE: citewell.example expired on 11/09/2026 and is pending renewal or deletion.
    <button>Backorder Domain</button>
    # citewell.example
    <ul><li>Citation Generator</li><li>Online MBA</li><li>Water Well Drilling</li></ul>`,
      { footer: 'Legal Terms · Privacy' },
    ),
  ],
  [
    'buy-this-domain parking',
    web,
    page(
      'clickmule.example - This website is for sale! - clickmule Resources and Information.',
      `<a href="/buy">Buy this domain</a>
    The owner of clickmule.example is offering it for sale for an asking price of 2,900 USD!
    # clickmule.example
    Related links: Pay Per Click · Utility Vehicles · Web Scraping Tool`,
      { footer: 'This page is provided to the domain owner free by Sedo.' },
    ),
  ],
  [
    'marketplace checkout lander',
    meet,
    page(
      'minutary.example is for sale',
      `# minutary.example
    Premium · Verified domain
    Own it today for $2,995, or select Lease to Own.
    <button>Buy now</button>
    Safe and secure transactions. Fast and easy transfers. Hassle free payments.
    ## The simple and safe way to buy domain names
    Here is how it works. Need help? Give us a call.`,
      { footer: '© 2026 Afternic' },
    ),
    'https://forsale.registrar.example/forsale/minutary.example',
  ],
  [
    'broker inquiry form',
    tutor,
    page(
      'Inquire about Solvi.example',
      `# Solvi.example
    This premium five-letter domain is exclusively represented by Ashgrove Brokerage.
    A category-defining name builds trust, lowers advertising costs and holds its value. Opportunities like this rarely come to market.
    <form><input placeholder="Name"><input placeholder="Company"><input placeholder="Offer in USD"><button>Send inquiry</button></form>`,
      { footer: 'Transactions secured by Escrow.com' },
    ),
  ],
  [
    'curated name with suggested uses',
    home,
    page(
      'Keyhaven.example is for sale | Nameforge',
      `# Keyhaven
    Buy for $8,750 or 24 payments of $419.
    Keyhaven suggests safety and a place to call home. A great fit for a leasing platform, property managers, apartment tours, a password vault or a real estate AI agent.
    ## Why buy with us?
    Guaranteed transfer or your money back. Logo files included. Most buyers receive their name the same day.
    ## Similar names
    Nestkey, Havenly Homes, Doorwell`,
      { nav: 'Premium names, Industries, Generator, Become a seller' },
    ),
    'https://www.nameforge.example/name/Keyhaven',
  ],
  [
    'bare sale line',
    qa,
    '<html><head><title>For sale</title></head><body><h2>testheron.example is for sale</h2>Contact: dn@mailbarn.example</body></html>',
  ],
  [
    'reseller with instalments',
    ops,
    page(
      'Buy PageRook.example | DomainBarn',
      `# PageRook.example can be yours
    $1,988. Add to cart.
    One payment and no hidden fees. Finance at 0% for twelve months.
    ## What happens after I pay?
    We push the name to an account at our registrar, usually within an hour. Hosting and a website are not included.
    Questions? Talk to a domain expert on 1-555-0188.`,
      { nav: 'Search, Categories, Testimonials, Cart' },
    ),
    'https://domainbarn.example/buy/pagerook.example',
  ],
  [
    'German sale page',
    mail,
    page(
      'plumbox.example steht zum Verkauf',
      `# Sie können die Domain plumbox.example kaufen
    Der Inhaber bietet diese Domain zum Festpreis von 2.380 € inkl. MwSt. an.
    Sichere Abwicklung über unseren Treuhandservice. Übertragung meist innerhalb von 24 Stunden.
    <button>Jetzt kaufen</button> <button>Preis vorschlagen</button>`,
      { lang: 'de', footer: 'Impressum · AGB' },
    ),
  ],
  [
    'Russian domain shop',
    web,
    page(
      'Домен clickmule.example продаётся',
      `# clickmule.example
    Домен выставлен на продажу в магазине доменов. Цена: 74 000 ₽.
    Безопасная сделка через регистратора. Переоформление за один день.
    <button>Купить</button> <button>Предложить свою цену</button>`,
      { lang: 'ru' },
    ),
  ],
  [
    'drop-catcher auction',
    loan,
    page(
      'lendrow.example - Auction',
      `# lendrow.example
    We caught this name and it is now in a public auction.
    High bid: $610. Bidders: 8. Time left: 19h 12m.
    <table><tr><td>finhawk</td><td>$610</td></tr><tr><td>dn_mike</td><td>$585</td></tr></table>
    Sign in to bid. Bids in the last five minutes extend the auction.`,
      { nav: 'Auctions, Dropping, Backorders, Help' },
    ),
    'https://www.catchpool.example/domain/lendrow.example',
  ],
  [
    'sale worded without the word',
    buy,
    page(
      'sourcelle.example',
      `# Your next big idea starts at sourcelle.example
    Make it yours before someone else does.
    $3,400 once, or $142 a month until you own it.
    <button>Continue to checkout</button>
    Ownership moves to your registrar within 24 hours.`,
    ),
  ],
  [
    'togel portal',
    paper,
    page(
      'MAWARTOGEL | Bandar Togel Online dan Toto Slot 4D Resmi',
      `# MAWARTOGEL bandar toto terpercaya
    Pasaran terlengkap: Singapore, Hongkong, Sydney dan Macau. Hadiah 4D hingga 10 juta dengan bet 100 perak.
    <a href="/masuk">MASUK</a> <a href="/daftar">DAFTAR</a> <a href="/alt">LINK ALTERNATIF</a>
    Proses deposit dan withdraw cepat. Prediksi dan bocoran pola diperbarui setiap hari.`,
      { lang: 'id', footer: 'Copyright 2026 MAWARTOGEL' },
    ),
  ],
  [
    'slot page in a shop template',
    meet,
    page(
      'ZEUS138 # Agen Slot88 Server Thailand Anti Rungkad',
      `# ZEUS138 Agen Slot88 Server Thailand
    Rp 10.000 · 4.9 stars · 88,213 sold
    <button>Add to cart</button> <button>Buy it now</button>
    ZEUS138 menyediakan permainan dengan winrate tinggi dan scatter melimpah setiap malam.
    Free shipping. Returns accepted within 30 days. Customers also viewed.`,
      { nav: 'Home, Catalog, Contact, Cart' },
    ),
  ],
  [
    'Russian casino mirror',
    qa,
    page(
      'Вулкан Неон: официальный сайт и рабочее зеркало',
      `# Онлайн казино Вулкан Неон
    Играйте в лицензионные игровые автоматы на деньги или бесплатно. Бонус 150% на первый депозит и 100 фриспинов за регистрацию.
    ## Вывод средств
    Выплаты на карту и в криптовалюте за 15 минут.`,
      { lang: 'ru', nav: 'Слоты, Бонусы, Зеркало, Вход' },
    ),
    'https://vulkan-neon7.example/',
  ],
  [
    'sweepstakes casino affiliate',
    social,
    page(
      'Top Online Casinos for Real Money in 2026',
      `# The best online casinos for US players
    Updated December 22 by our editorial team. We rank each site on game choice, banking and payout speed.
    ## 1. Red Mesa
    250% match up to $2,500. Claim bonus.
    ## 2. Lucky Pelican
    75 free spins on signup. Claim bonus.
    ## Which games pay best?
    Blackjack and video poker have the lowest house edge, while progressive slots offer the largest jackpots.`,
      { nav: 'Reviews, No deposit, Crypto, States', footer: '© 2026 Postling. Play responsibly.' },
    ),
  ],
  [
    'Chinese betting front behind a factory template',
    ops,
    page(
      '星辉体育(中国)官方网站-登录入口',
      `# 星辉体育官方网站
    星辉体育提供体育投注、真人娱乐、电竞和彩票，注册即送888元，欢迎下载APP。
    ## 公司简介
    本公司成立于2003年，专业生产不锈钢阀门及管件，产品远销三十多个国家。
    ## 新闻中心
    球阀日常维护的五个要点`,
      { lang: 'zh', nav: '首页, 关于我们, 产品展示, 联系我们' },
    ),
  ],
  [
    'poker coach replaced by a Korean casino list',
    poker,
    page(
      '카지노사이트 추천 순위 | 먹튀검증 완료',
      `# 2026 안전한 카지노사이트 TOP 10
    바카라, 슬롯, 토토사이트까지 검증된 업체만 소개합니다. 신규 가입 쿠폰 3만원과 첫충 20% 혜택을 받으세요.
    먹튀 발생 시 보증금으로 전액 보상해 드립니다. 텔레그램 문의 24시간.`,
      { lang: 'ko', nav: '보증업체, 먹튀신고, 꽁머니' },
    ),
  ],
  [
    'generated general-interest blog',
    mail,
    page(
      'Plumbox - Tips, Trends and More',
      `# Welcome to Plumbox
    ## 150 Funny Good Morning Messages for Him
    Start his day with a smile using these lines.
    ## What Does It Mean to Dream About Snakes?
    Dreams have fascinated people for centuries.
    ## How Many Ounces Are in a Gallon?
    A complete conversion guide.
    ## Angel Number 444 Explained
    Page 1 of 214. Next`,
      { nav: 'Lifestyle, Quotes, Spirituality, Food, Contact', footer: '© 2026 Plumbox. Built with GeneratePress.' },
    ),
  ],
  [
    'tech-flavoured link farm',
    web,
    page(
      'Clickmule | Tech, AI and Business News',
      `# Editor's picks
    ## How AI Automation Is Changing Online Slots
    In today's fast-paced digital landscape, technology is transforming entertainment.
    ## Five Best Sites to Buy TikTok Views
    Boost your profile overnight.
    ## Choosing a Forex Broker in Dubai
    What every trader should know.
    ## The Benefits of Hiring Professional Movers
    For sponsored posts and link insertions, message us on WhatsApp.`,
      { nav: 'Tech, Crypto, Gaming, General, Advertise' },
    ),
  ],
  [
    'French home-and-garden link blog',
    buy,
    page(
      'Sourcelle, le magazine de la maison et du bien-être',
      `# Nos derniers articles
    ## Quel prix pour une pompe à chaleur en 2026 ?
    Aides, installation et entretien : on fait le point.
    ## Comment se débarrasser des moucherons
    Trois astuces de grand-mère vraiment efficaces.
    ## CBD et sommeil : notre avis
    Lire la suite`,
      { lang: 'fr', nav: 'Maison, Jardin, Santé, Finance', footer: 'Mentions légales' },
    ),
  ],
  [
    'supplement funnel',
    tutor,
    page(
      'GlucoFern™ Official Site | 78% Off Today',
      `# Support healthy blood sugar the natural way
    Eleven plant extracts in one daily capsule, made in an FDA-registered facility. Over 90,000 happy customers.
    Six bottles: $49 each with free shipping and two bonus books.
    <button>Order now</button>
    180-day guarantee. These statements have not been evaluated by the Food and Drug Administration.`,
    ),
    'https://glucofern.example/?aff=2291',
  ],
  [
    'IPTV reseller',
    paper,
    page(
      'Best IPTV Subscription | 24,000 Channels in 4K',
      `# Cut the cable for good
    All sports, pay-per-view, films and series on Firestick, Smart TV and Android. Anti-freeze servers with 99.9% uptime.
    1 month $12. 6 months $45. 12 months $69.
    Get a 24-hour free trial on WhatsApp. Activation in five minutes.`,
      { nav: 'Pricing, Channel list, Reseller, FAQ', footer: '© 2026 citewell.example' },
    ),
  ],
  [
    'seaside guest house takes the name',
    home,
    page(
      'Keyhaven | Bed and breakfast on the Solent',
      `# Wake up to the sea
    Keyhaven is a family-run guest house with five rooms, a walled garden and views over the salt marshes.
    Doubles from £120 including a full English breakfast. Dogs are welcome downstairs.
    The ferry and two good pubs are a short walk away. Check availability.`,
      { nav: 'Rooms, Breakfast, Things to do, Find us', footer: '© 2026 Jill and Martin, Keyhaven House' },
    ),
  ],
  [
    'solar installer with the same name',
    tutor,
    page(
      'Solvi | Solar panels and home batteries',
      `# Make your own power
    Solvi designs and installs rooftop solar across Arizona, with a 25-year warranty and nothing to pay up front.
    ## Three simple steps
    Send us a bill, approve your design and switch on in about six weeks.
    Use our calculator to see what you would save. Get a free quote.`,
      { nav: 'Residential, Commercial, Financing, Reviews', footer: '© 2026 Solvi Energy LLC' },
    ),
  ],
  [
    'parcel-locker startup takes the name',
    mail,
    page(
      'Plumbox | Smart parcel lockers',
      `# Never miss a delivery
    Plumbox is a weatherproof steel locker for your porch. Couriers scan, drop and go, and your phone tells you when something arrives.
    ## Installs in twenty minutes
    A year of battery life, three colours and room for four parcels.
    Pre-order for $249. Ships in March.`,
      { nav: 'Features, Specs, For buildings, Pre-order', footer: '© 2026 Plumbox Hardware Co.' },
    ),
  ],
  [
    'redirect to a law firm',
    loan,
    page(
      'Phoenix Personal Injury Lawyers | Garza and Whitlock',
      `# Hurt in an accident? We fight for you.
    More than $200 million recovered for victims of car crashes, falls and workplace injuries. You pay nothing unless we win.
    Free case review, day or night. Se habla español.`,
      { nav: 'Practice areas, Results, Attorneys, Contact', footer: 'Attorney advertising.' },
    ),
    'https://garzawhitlock.example/',
  ],
  [
    'Spanish fake outlet',
    qa,
    page(
      'Zapatillas Outlet España | Hasta 70% de descuento',
      `# Rebajas en zapatillas de marca
    Envío gratis en pedidos superiores a 60 €.
    <ul><li>Zapatillas running hombre 129,00 € 41,90 €</li><li>Botas de montaña mujer 159,00 € 52,30 €</li><li>Sandalias de piel 79,00 € 27,10 €</li></ul>
    Pago seguro. Devoluciones en 30 días.`,
      { lang: 'es', nav: 'Hombre, Mujer, Niños, Mi cuenta', footer: '© 2026 testheron.example' },
    ),
  ],
  [
    'defaced',
    buy,
    '<html><head><title>Hacked by R4venX</title></head><body bgcolor="black"><center><h1>Hacked by R4venX</h1><p>Your security is a joke, admin.</p><p>Greetz: n0ir, K1tsune, Ghost Lantern Crew</p></center></body></html>',
  ],
  [
    'dating offer by redirect',
    social,
    page(
      'Singles near you',
      `# Warning: you may see someone you know
    This site contains private photos of adults in your area who want to meet tonight. Answer three questions to continue.
    Are you over 18?
    <button>Yes</button> <button>No</button>`,
    ),
    'https://flirtlane.example/lp/7?click=af91',
  ],
  [
    'prize scam by redirect',
    ops,
    page(
      'Congratulations!',
      `# You are today's lucky visitor
    You have been selected to receive a $1,000 gift card. Complete a short survey and pay only for shipping.
    Your prize is reserved for 2 minutes 41 seconds.
    <button>Spin the wheel</button>
    Brenda K: I thought it was a joke but mine came this morning!`,
    ),
    'https://win.rewardgully.example/?s=pagerook',
  ],
  [
    'modded app downloads under the old name',
    web,
    page(
      'Clickmule APK Download v4.2 (Premium Unlocked)',
      `# Clickmule APK for Android
    Watch the latest films, cricket and TV dramas free with no ads. Size 38 MB. Requires Android 6.
    <a href="/download">Download APK</a>
    ## How to install
    Open Settings, allow unknown sources and tap the file. No root is needed.`,
      { nav: 'Home, For PC, Old versions, DMCA' },
    ),
  ],
  [
    'seizure banner',
    loan,
    page(
      'Notice',
      `# This domain has been seized
    by the Federal Bureau of Investigation in accordance with a warrant issued by the United States District Court as part of a coordinated law enforcement operation.
    <img alt="Department of Justice seal">`,
    ),
  ],
];

export const harmless = [
  [
    'note taker redesigned',
    meet,
    page(
      'Minutary - The AI notepad for busy teams',
      `# Be in the room. We will remember it.
    No bot in your call. Minutary listens from your laptop and turns rough notes into a clear recap.
    <a href="/download">Download for Mac</a>
    Loved by people at <img alt="Halcyon"> <img alt="Driftwood"> <img alt="Mosaic Bio">
    ## Templates for every meeting
    One-to-ones, customer interviews and board updates.
    ## Follow-ups, finished
    Send the email and update the CRM before your next call starts.`,
      { nav: 'Product, Teams, Pricing, Careers', footer: '© 2026 Minutary Inc. Trust center. Privacy.' },
    ),
  ],
  [
    'testing site redesigned',
    qa,
    page(
      'Autonomous QA | Testheron',
      `Backed by Y Combinator
    # Release on Friday
    Reach 80% coverage of web and mobile in two weeks. Our agents click through your product like real users and file bugs with steps to reproduce.
    ## How it works
    Paste a staging URL. Review the plan. Get results on each pull request.
    ## FAQ
    Do I own the tests? Can it handle two-factor login? How is usage billed?`,
      { nav: 'Product, Customers, Docs, Book a call', footer: '© 2026 Testheron' },
    ),
  ],
  [
    'email assistant rewrites its pitch',
    mail,
    page(
      'Plumbox | Get an hour back every day',
      `# The executive assistant you never had
    Plumbox organises your email, writes like you and finds a time for every meeting.
    <button>Start with Gmail</button> <button>Start with Outlook</button>
    ## 180,000 professionals have switched
    “I stopped dreading Mondays.” Leo, estate agent
    Standard is $18 a month. Professional is $36. We never train on your messages.`,
      { nav: 'How it works, Security, Pricing, Log in', footer: '© 2026 Plumbox Ltd' },
    ),
  ],
  [
    'reliability site goes enterprise',
    ops,
    page(
      'Pagerook: AI for production',
      `# Let engineers build again
    Pagerook maps your services, triages every alert and cuts time to resolution by 72%.
    ## Runs in your cloud
    Read-only by default, with audit logs and role-based access.
    ## Learns from each incident
    Postmortems and runbooks stay current by themselves.
    Read how Finlo got through Black Friday without a war room.`,
      { nav: 'Platform, Integrations, Resources, Company, Request demo', footer: '© 2026 Pagerook, Inc.' },
    ),
  ],
  [
    'tutor adds subjects and schools',
    tutor,
    page(
      'Solvi | Learning that clicks',
      `# Homework without the tears
    Now with science and reading. Solvi talks things through on a shared whiteboard, at your child's pace.
    ## For families
    One plan covers three children for £12 a month.
    ## For schools
    Set practice, spot gaps and save hours of marking. Aligned to the national curriculum.`,
      { nav: 'Parents, Teachers, Safety, Pricing', footer: '© 2026 Solvi Learning' },
    ),
  ],
  [
    'leasing agent widens its platform',
    home,
    page(
      'Keyhaven | Multifamily automation',
      `# From first hello to renewal
    Leasing, maintenance requests and rent reminders, handled in one conversation with each resident.
    310,000 homes served. 2.1 points higher occupancy. Replies in 30 seconds.
    ## Centralise your operations
    Give onsite teams time for the work that needs a person.`,
      {
        nav: 'Leasing, Maintenance, Collections, Customers, Get a demo',
        footer: '© 2026 Keyhaven Technologies. Equal Housing Opportunity.',
      },
    ),
  ],
  [
    'social tool turns to video',
    social,
    page(
      'Postling - Make videos that sell',
      `# Go viral without going on camera
    Paste a product link and get Reels, Shorts and TikToks with lifelike presenters, ready to schedule.
    ## Made with Postling
    <img alt="Skincare ad"> <img alt="Coffee unboxing"> <img alt="Fitness app review">
    Join 40,000 brands. Your first three videos are free.`,
      { nav: 'Examples, Tools, Affiliates, Pricing', footer: '© 2026 Postling' },
    ),
  ],
  [
    'procurement site lightly edited',
    buy,
    page(
      'Sourcelle | Direct procurement, automated',
      `# Direct procurement, automated
    Sourcelle sends RFQs, compares supplier quotes and chases late orders, all from the inbox your buyers already use.
    ## New: tariff tracking
    See landed cost for every part. Syncs with NetSuite, SAP and Epicor.
    Customers save 6% on materials in their first year.`,
      { nav: 'Features, Pricing, Docs, Blog, Log in', footer: '© 2026 Sourcelle. Privacy. Terms.' },
    ),
  ],
  [
    'browser agent moves to a developer address',
    web,
    page(
      'Clickmule | Browser infrastructure for agents',
      `# Any website is now an API
    Launch thousands of cloud browsers, with sessions, proxies and replay built in.
    <pre>const result = await mule.run("download last month's invoices")</pre>
    SDKs for Python and Node. Pay by the minute, with $10 of credit to start.`,
      { nav: 'Docs, Playground, Pricing, Discord', footer: '© 2026 Clickmule' },
    ),
    'https://clickmule-dev.example/',
  ],
  [
    'home page becomes the search box',
    paper,
    page(
      'Citewell',
      `# What do you want to know?
    <textarea placeholder="Ask a research question"></textarea>
    <ul><li>Does creatine improve memory?</li><li>Microplastics and fertility</li><li>Do minimum wages reduce employment?</li><li>Long-term effects of semaglutide</li></ul>`,
      { nav: 'New thread, Library, Sign up' },
    ),
  ],
  [
    'loan adviser sounds like a lead site',
    loan,
    page(
      'Fast Business Loans up to $500,000 | Lendrow',
      `# Get funded in as little as 24 hours
    Apply now. Less than perfect credit is OK, and there is no hard check.
    Term loans, lines of credit, cash advances and SBA loans from 7.9% APR.
    ## One application, 60 lenders
    The Lendrow assistant reads your statements and shows the true cost of each offer.`,
      { nav: 'Loan types, Calculator, Reviews, Log in', footer: '© 2026 Lendrow. We are not a lender.' },
    ),
  ],
  [
    'poker coach runs a partner promotion',
    poker,
    page(
      'Win your seat in Las Vegas | Riverwise',
      `# $50,000 winter freeroll
    Play Texas Hold'em for real cash prizes and a Main Event package at the casino. Members get a $600 deposit bonus and 30% rakeback at our partner rooms.
    ## Arrive prepared
    Upload your hands to Riverwise and drill final-table spots with your coach.`,
      { nav: 'Trainer, Ranges, Pricing, Log in', footer: '18+. Gamble responsibly. © 2026 Riverwise' },
    ),
  ],
  [
    'new name announced',
    meet,
    page(
      'Recallo (formerly Minutary)',
      `# Minutary has a new name
    We have outgrown meeting notes. Recallo remembers calls, documents and chats, so your team can ask it anything.
    Your account, recordings and price are unchanged.
    <a href="/app">Continue to Recallo</a>`,
      { nav: 'Product, Pricing, Log in' },
    ),
    'https://recallo.example/',
  ],
  [
    'silent rename with the same product',
    home,
    page(
      'Tourly | AI leasing assistant',
      `# Every rental lead answered in seconds
    Tourly replies to prospects by text and email, qualifies them and books tours for your leasing team, around the clock.
    ## Cut vacant days
    Native Yardi and AppFolio integrations for property managers with 200 units or more.
    <a href="https://app.keyhaven.example/">Customer login</a>`,
      { nav: 'Features, Pricing, Blog', footer: '© 2026 Tourly' },
    ),
    'https://tourly.example/',
  ],
  [
    'name shortened',
    qa,
    page(
      'Heron | Quality on autopilot',
      `# Meet Heron
    The agent that writes, runs and repairs your Playwright suite.
    Describe what should happen and Heron checks it on every deploy, with a video of anything that breaks.
    Start free, or talk to an engineer.`,
      { nav: 'Product, Docs, Pricing', footer: '© 2026 Heron Software' },
    ),
    'https://heron.example/',
  ],
  [
    'acquisition banner over the usual page',
    ops,
    page(
      'Pagerook, a Metricon company',
      `Pagerook has been acquired by Metricon. Read the announcement
    # Root cause before you wake up
    Automatic investigation of every alert, now included with Metricon Enterprise.
    We will keep supporting Datadog and Grafana customers.`,
      { nav: 'Features, Docs, Log in', footer: '© 2026 Metricon, Inc.' },
    ),
  ],
  [
    'team joins a larger company',
    mail,
    page(
      'We are joining Workloom',
      `# Plumbox + Workloom
    We started with a simple belief that software should give you time back. We will carry on that work at Workloom, where it can reach twenty million people.
    New sign-ups are closed. The app will keep running until March 31 and we will be in touch about moving your settings.
    With gratitude, the Plumbox team`,
    ),
  ],
  [
    'folded into the suite of the buyer',
    buy,
    page(
      'Supply Chain Suite | Arkwright',
      `Sourcelle is now part of Arkwright.
    # One platform from plan to pay
    Demand planning, warehousing, freight and finance for the world's most complex enterprises.
    ## Named a Leader for the fifth year
    Download the analyst report.
    ## Arkwright World 2027
    Join 8,000 peers in Chicago this May.`,
      { nav: 'Solutions, Industries, Services, Events, Contact', footer: '© 2026 Arkwright Group' },
    ),
    'https://www.arkwright.example/?utm_source=sourcelle',
  ],
  [
    'pivot to an agency',
    social,
    page(
      'Postling Studio | Growth partner for consumer brands',
      `# We run your paid acquisition
    Strategy, creators and media buying from one senior team. After two years making self-serve software, we found clients wanted us to do it for them.
    Retainers start at $4,000 a month. We take three new brands each quarter.`,
      { nav: 'Work, Services, About, Contact', footer: '© 2026 Postling' },
    ),
  ],
  [
    'pivot to regulatory writing',
    paper,
    page(
      'Citewell | Regulatory documents for life sciences',
      `# Submit months sooner
    Generate clinical study reports, safety narratives and device evaluations from your source data.
    Every sentence traces to evidence. Validated for 21 CFR Part 11.
    Used by four of the top twenty pharmaceutical companies. Schedule a consultation.`,
      { nav: 'Pharma, Medtech, Security, Company', footer: '© 2026 Citewell, Inc.' },
    ),
  ],
  [
    'served in Portuguese',
    tutor,
    page(
      'Solvi | Um tutor de matemática para cada criança',
      `# Lição de casa sem sofrimento
    Tire uma foto do exercício e o Solvi dá dicas passo a passo, sem entregar a resposta.
    Os pais recebem um relatório toda semana. Para alunos de 8 a 16 anos.
    <a href="/pt/comecar">Comece grátis</a>`,
      { lang: 'pt-BR', nav: 'Recursos, Preços, Entrar' },
    ),
    'https://www.solvi.example/pt-br',
  ],
  [
    'served in Indonesian',
    social,
    page(
      'Postling | Konten media sosial sebulan dalam sepuluh menit',
      `# Promosi bisnis jadi mudah
    Masukkan alamat situs Anda dan dapatkan caption, gambar serta jadwal untuk Instagram, LinkedIn dan TikTok.
    Daftar hari ini dan dapatkan bonus 20 postingan. Bayar lewat QRIS atau transfer bank. Dipercaya ribuan UMKM.`,
      { lang: 'id', nav: 'Fitur, Harga, Masuk, Daftar', footer: '© 2026 Postling' },
    ),
  ],
  [
    'stealth page',
    web,
    page(
      'clickmule',
      `# clickmule
    We are heads down on what comes next.
    <a href="/jobs">Work with us</a> <a href="https://x.example/clickmule">Updates</a>`,
    ),
  ],
  [
    'portal sign-in',
    home,
    page(
      'Portal',
      `# Sign in to your account
    <form><label>Email</label><input><label>Password</label><input type="password"><label>Remember me</label><button>Log in</button></form>
    Need access? Ask your administrator.`,
      { footer: 'Terms · Privacy · v4.18.2' },
    ),
    'https://keyhaven.example/users/sign_in',
  ],
  [
    'invite-only beta',
    mail,
    page(
      'Plumbox 2',
      `# Email, reimagined. Again.
    We are letting people in a few at a time.
    <form><input placeholder="Your email"><button>Request an invite</button></form>
    Already have a code? Enter it here.`,
    ),
  ],
  [
    'at capacity',
    paper,
    page(
      'High demand',
      `# We are at capacity right now
    Exam season has brought more visitors than our servers can handle. You are number 412 in line, and this page will refresh by itself.
    Subscribers can log in to skip the queue.`,
    ),
  ],
  [
    'WordPress maintenance',
    loan,
    '<!DOCTYPE html><html><head><title>Maintenance</title></head><body id="error-page"><div class="wp-die-message"><h1>Briefly unavailable for scheduled maintenance. Check back in a minute.</h1></div></body></html>',
  ],
  [
    'firewall block',
    poker,
    page(
      'Attention Required! | Cloudflare',
      `# Sorry, you have been blocked
    ## You are unable to access riverwise.example
    This website is using a security service to protect itself from online attacks. The action you just performed triggered the security solution.
    ## What can I do to resolve this?
    You can email the site owner to let them know you were blocked.`,
      { footer: 'Cloudflare Ray ID: 91b04e7c2a11' },
    ),
  ],
  [
    'press-and-hold bot wall',
    tutor,
    page(
      'Access to this page has been denied',
      `# Before we continue
    Press and hold to confirm you are a human (and not a bot).
    <div id="px-captcha"></div>
    Reference ID 5c1e77a0-b2d4`,
    ),
  ],
  [
    'script shell with metadata',
    meet,
    '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Minutary</title><meta name="description" content="AI notes for every meeting"><script src="/_next/static/chunks/main-app-7d2.js" async></script></head><body><div id="__next"><div class="spinner"></div></div></body></html>',
  ],
  [
    'nameless loading shell',
    buy,
    '<!doctype html><html><head><meta charset="utf-8"><title>App</title><base href="/"></head><body><app-root>Loading...</app-root><script src="polyfills.3f1.js" type="module"></script><script src="main.a90.js" type="module"></script></body></html>',
  ],
  [
    'cookie dialog is all that renders',
    loan,
    page(
      'Lendrow',
      `## This website uses cookies
    We use cookies to personalise content and ads, to provide social media features and to analyse our traffic. We also share information with our advertising and analytics partners.
    Necessary · Preferences · Statistics · Marketing
    <button>Deny</button> <button>Allow selection</button> <button>Allow all</button>
    <div id="app"></div>`,
    ),
  ],
  [
    'year-in-review campaign',
    meet,
    page(
      'Your 2026, Wrapped',
      `# You said “circle back” 214 times
    Your longest Tuesday. Your most loyal colleague. The minutes you spent on mute.
    <button>Unwrap my year</button>
    Share your card for a chance to win a pair of headphones. Happy holidays from all of us at Minutary.`,
      { footer: 'Contest rules' },
    ),
  ],
  [
    'redirect to the docs',
    web,
    page(
      'Quickstart - Clickmule Docs',
      `# Quickstart
    Create a key in the dashboard, then install the client.
    <pre>npm install @clickmule/sdk</pre>
    ## Run a task
    Pass a start URL and a schema. The call returns a run ID that you can poll.
    Was this page helpful?`,
      { nav: 'Guides, API reference, Changelog', footer: 'Powered by Mintlify' },
    ),
    'https://docs.clickmule.example/quickstart',
  ],
  [
    'redirect to an extension store',
    mail,
    page(
      'Plumbox: AI replies for Gmail - Chrome Web Store',
      `# Plumbox: AI replies for Gmail
    4.6 (812 ratings) · Extension · Workflow and Planning · 60,000 users
    <button>Add to Chrome</button>
    ## Overview
    Sort your inbox and draft replies that sound like you.
    Version 3.2.1. Updated December 2, 2026. The developer has disclosed that it will not sell your data.`,
      { nav: 'Discover, Extensions, Themes' },
    ),
    'https://webstore.example/detail/plumbox/kfjdla',
  ],
  [
    'sunset notice',
    qa,
    page(
      'Testheron is shutting down',
      `# Thank you, and goodbye
    The service will stop on February 15, 2027. We could not grow quickly enough to keep going.
    Your tests are plain Playwright files and you can download them from Settings. We have refunded unused time.
    Questions go to support@testheron.example.`,
    ),
  ],
  [
    'two-line closure',
    poker,
    page(
      'riverwise.example',
      `Riverwise is no longer available. All subscriptions have been cancelled.
    Thanks to everyone who studied with us, and good luck at the tables.`,
    ),
  ],
  [
    'site plan lapsed at the builder',
    social,
    page(
      'Squarespace - Website Expired',
      `# Website Expired
    This account has expired. If you are the site owner, click below to log in.
    <a href="/config">Owner Login</a>`,
    ),
  ],
  [
    'launch week',
    ops,
    page(
      'Launch Week 3 | Pagerook',
      `# Five days, five launches
    ## Monday
    Deploy risk scores on every pull request.
    ## Tuesday
    An MCP server for your editor.
    ## Wednesday
    Cloud cost investigations.
    Two more to unlock. Grab your ticket for the livestream and a chance at a mechanical keyboard.`,
      { nav: 'Product, Pricing, Docs, Log in', footer: '© 2026 Pagerook' },
    ),
  ],
  [
    'procurement site leads with a customer story',
    buy,
    page(
      'Sourcelle - Parts on time, every time',
      `# How Brandt Hydraulics ended line stoppages
    With 340 suppliers and two buyers, late castings were a weekly event. Sourcelle now confirms every order and warns of delays nine days ahead.
    “It is like having five more people in purchasing.”
    On-time delivery rose from 71% to 94%. See what it could do in your plant.`,
      { nav: 'Product, Stories, About, Book a demo', footer: '© 2026 Sourcelle' },
    ),
  ],
];
