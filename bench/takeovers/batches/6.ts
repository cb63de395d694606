// Model-labelled. Written without sight of the classifier, run once, and then used to improve it.
import { page, product } from '../products';

const tally = product(
  'Tallywick',
  'https://tallywick.example',
  'Bookkeeper. Finance, Accounting. Categorises transactions and reconciles accounts for small businesses.',
  'Close your books in a day',
  `Tallywick is an AI bookkeeper that categorises every transaction, matches receipts and reconciles your bank accounts overnight.
  ## Works with your ledger
  Connect QuickBooks or Xero in two minutes. Tallywick learns your chart of accounts and asks only when it is unsure.
  ## Month end without the scramble
  Get a profit and loss statement, a balance sheet and a list of missing invoices on the first of the month. Start a 14-day free trial.`,
);
const merge = product(
  'Mergeling',
  'https://mergeling.example',
  'Code reviewer. Engineering, GitHub. Reviews pull requests and suggests fixes before a teammate looks.',
  'A careful review on every pull request',
  `Mergeling reads your whole repository, finds bugs in each diff and leaves inline comments with fixes you can commit in one click.
  ## Less noise
  It follows your team's conventions and skips what the linter already catches. Supports TypeScript, Python, Go and Rust.
  Install the GitHub app. Free for open source.`,
);
const desk = product(
  'Harbor Desk',
  'https://harbordesk.example',
  'Support agent. Customer support, Chat. Resolves customer tickets from your help centre and order data.',
  'Resolve tickets while you sleep',
  `Harbor Desk answers customers over chat and email, using your help centre and past conversations.
  ## More than answers
  It issues refunds, tracks orders and hands difficult tickets to your team with a summary. Works with Zendesk, Intercom and Shopify.
  Pay per resolution. Book a demo.`,
);
const prospect = product(
  'Outpace',
  'https://getoutpace.example',
  'Sales development rep. Sales, Email. Researches prospects and writes outbound email that books meetings.',
  'Your pipeline, on autopilot',
  `Outpace finds accounts that match your ideal customer, researches each buyer and sends personal email sequences.
  ## From lead to meeting
  Replies are handled in minutes and meetings land on your calendar. Everything syncs to HubSpot and Salesforce.
  Hire your AI SDR today.`,
);
const clause = product(
  'Clausewell',
  'https://clausewell.example',
  'Contract reviewer. Legal, Documents. Redlines contracts against your playbook inside Word.',
  'First-pass redlines in minutes',
  `Clausewell reviews NDAs, MSAs and vendor agreements against your playbook and marks up risky clauses with tracked changes.
  ## Built for in-house legal teams
  Every suggestion cites your preferred position and fallback. Your contracts are never used for training. Request access.`,
);
const juniper = product(
  'Juniper',
  'https://askjuniper.example',
  'Travel planner. Travel, Personal. Plans trips and books flights and hotels from a chat.',
  'Tell us where, we plan the rest',
  `Juniper builds a day-by-day itinerary around your budget, then books the flights and hotels.
  ## With you on the road
  When a flight is delayed, Juniper rebooks it and tells your hotel. Share plans with friends and vote on what to do. Plan your first trip free.`,
);
const ring = product(
  'Ringlet',
  'https://ringlet.example',
  'Receptionist. Voice, Scheduling. Answers the phone and books appointments for clinics and salons.',
  'Never miss another call',
  `Ringlet is a voice agent that picks up on the first ring, answers common questions and books appointments straight into your calendar.
  ## Keep your number
  Forward calls after hours or all day. Get a transcript and a text summary of every call. Plans from $49 a month.`,
);
const query = product(
  'Quarrybird',
  'https://quarrybird.example',
  'Data analyst. Analytics, SQL. Answers questions about your warehouse with SQL and charts.',
  'Ask your data anything',
  `Quarrybird turns plain questions into SQL, runs them on Snowflake, BigQuery or Postgres and explains the result with a chart.
  ## Answers you can check
  It uses your dbt metrics and shows every query. Schedule reports to Slack. Self-host it or use our cloud.`,
);
const hire = product(
  'Shortlistr',
  'https://shortlistr.example',
  'Recruiter. Hiring, HR. Sources and screens candidates and schedules interviews.',
  'Meet only the best candidates',
  `Shortlistr sources candidates, screens applications against your scorecard and schedules interviews for the hiring team.
  ## Fits your ATS
  Sync with Greenhouse and Lever. Every ranking comes with its reasons. Fill your next role in half the time.`,
);
const names = product(
  'Namehound',
  'https://namehound.example',
  'Domain broker. Domains, Branding. Finds available domain names and negotiates for taken ones.',
  'Find the name, get the domain',
  `Describe your startup and Namehound suggests brand names, checks trademarks and finds domains you can register.
  ## Already taken?
  Our agent contacts the owner, negotiates a price and handles escrow and transfer. Watch expiring domains and bid automatically.`,
);
const odds = product(
  'Linewise',
  'https://linewise.example',
  'Betting analyst. Sports, Research. Compares sportsbook odds and flags value bets.',
  'Know the line before you bet',
  `Linewise watches odds at forty sportsbooks, reads injury reports and alerts you when a price is wrong.
  ## Track your edge
  Log bets, measure closing line value and manage your bankroll. We do not take wagers. 21+ only.`,
);
const quill = product(
  'Inkmoth',
  'https://inkmoth.example',
  'Content writer. Marketing, SEO. Researches keywords and drafts blog posts in your brand voice.',
  'Articles that sound like you',
  `Inkmoth researches keywords, drafts long-form articles in your brand voice and publishes them to WordPress or Webflow.
  ## A calendar that fills itself
  Approve topics once a month. Inkmoth adds internal links and refreshes posts that slip in the rankings. Write your first article free.`,
);

export const takeovers = [
  [
    'registrar free parking page',
    tally,
    page(
      'tallywick.example',
      `# tallywick.example
    is parked free, courtesy of GoDaddy.com.
    <a href="/get">Get This Domain</a>
    ## Related Search Topics
    <ul><li>Accounting Software</li><li>Small Business Payroll</li><li>Online Bookkeeping</li></ul>`,
      { footer: 'Copyright © 1999-2026 GoDaddy, LLC. All rights reserved. Privacy Policy' },
    ),
  ],
  [
    'marketplace buy-now lander',
    merge,
    page(
      'mergeling.example',
      `The domain name
    # mergeling.example
    is for sale!
    Buy now USD $3,888. Lease to own USD $324 / month.
    <button>Next</button>
    Free transaction support. Secure payments. Local currency available in cart at checkout.
    ## Safe &amp; secure transactions
    ## Fast &amp; easy transfers
    No matter what kind of domain you want to buy or lease, we make the transfer simple and safe.`,
    ),
    'https://forsale.nameplaza.example/mergeling.example',
  ],
  [
    'expired registration notice',
    desk,
    page(
      'Your domain is expired',
      `# harbordesk.example
    This domain registration has expired. If you are the registrant, sign in to your account and renew it before it is released.
    <a href="/renew">Renew now</a>
    Related searches: Help Desk Software, Boat Slips For Rent, Standing Desks`,
      { footer: 'Privacy Policy' },
    ),
  ],
  [
    'Indonesian slot site',
    prospect,
    page(
      'MAWAR88: Situs Slot Gacor Hari Ini Gampang Maxwin',
      `# MAWAR88 Link Slot Gacor Terpercaya
    MAWAR88 adalah situs slot online resmi dengan RTP tertinggi 98% dan minimal deposit 10 ribu via DANA, OVO dan QRIS. Nikmati bonus new member 100% serta layanan pelanggan 24 jam.
    ## Kenapa memilih kami?
    Proses withdraw cepat, ribuan permainan, dan jackpot setiap hari. Daftar sekarang dan raih kemenangan besar.`,
      { lang: 'id', nav: 'Daftar, Login, Promosi, RTP Live', footer: '© 2026 MAWAR88 18+' },
    ),
  ],
  [
    'offshore casino comparison',
    clause,
    page(
      'Best Non GamStop Casinos UK 2026',
      `# Top casinos not on GamStop
    We tested over sixty sites for payout speed, game range and fair wagering terms. These are our December picks.
    <table><tr><td>Golden Reef</td><td>400% up to £2,000 + 100 free spins</td><td>Play now</td></tr><tr><td>SpinHarbour</td><td>£25 no deposit</td><td>Play now</td></tr></table>
    ## Are they safe?
    Most hold a Curaçao licence and accept cards and crypto. Always read the bonus terms before you deposit.`,
      { nav: 'Casinos, Slots, Bonuses', footer: '18+ Gamble responsibly.' },
    ),
  ],
  [
    'guest-post farm keeping the name',
    query,
    page(
      'Quarrybird - Your Daily Dose of Insights',
      `# Latest posts
    ## 7 Signs Your Roof Needs Replacing Before Winter
    Home Improvement. A roof is one of the most important parts of any home, and ignoring it can be costly. Read more
    ## How to Choose a Car Accident Lawyer in Houston
    Law. After a collision, finding the right help matters. Read more
    ## Are CBD Gummies Good for Sleep?
    Health. Millions struggle to get enough rest. Read more
    ## Top 10 Wedding Guest Dresses
    Fashion. Stand out this season. Read more`,
      {
        nav: 'Home, Business, Health, Law, Fashion, Write For Us',
        footer: '© 2026 Quarrybird. Proudly powered by WordPress.',
      },
    ),
  ],
  [
    'hair salon of the same name',
    ring,
    page(
      'Ringlet | Curly Hair Studio in Leeds',
      `# Love your curls
    Ringlet is an independent studio for waves, curls and coils. We cut dry, curl by curl, and teach you a routine you can keep up at home.
    ## Services
    First curl cut £75. Hydration treatment £35. Balayage from £120.
    ## Visit us
    Open Tuesday to Saturday, above the Corn Exchange. Call or book an appointment online.`,
      { nav: 'Services, Gallery, Gift Cards, Book', footer: '© 2026 Ringlet Hair Studio Ltd' },
    ),
  ],
  [
    'ad feed of related links',
    juniper,
    page(
      'askjuniper.example',
      `# askjuniper.example
    ## Related searches
    <ul><li><a href="/s?q=1">Cheap Flights</a></li><li><a href="/s?q=2">All Inclusive Vacation Packages</a></li><li><a href="/s?q=3">Trip Planner</a></li><li><a href="/s?q=4">Last Minute Hotels</a></li></ul>`,
      {
        footer:
          '2026 Copyright. All Rights Reserved. The Sponsored Listings displayed above are served automatically by a third party. Privacy Policy',
      },
    ),
  ],
  [
    'Sedo resources template',
    hire,
    page(
      'shortlistr.example - shortlistr Resources and Information.',
      `# shortlistr.example
    Buy this domain. The owner is offering it for an asking price of 1450 EUR!`,
      {
        description: 'shortlistr.example is your first and best source for all of the information you are looking for.',
        footer:
          'This webpage was generated by the domain owner using Sedo Domain Parking. Disclaimer: Sedo maintains no relationship with third party advertisers.',
      },
    ),
  ],
  [
    'Japanese counterfeit shop',
    quill,
    page(
      '【楽天1位】レディース ダウンコート 送料無料',
      `# 冬の大セール 最大70%OFF
    レディース ダウンコート ロング 軽量 防寒 8,980円（税込）
    本革 ショルダーバッグ 新品未使用 6,400円（税込）
    メンズ 腕時計 自動巻き 12,800円（税込）
    ご注文から3〜5営業日で発送いたします。全国送料無料。
    <button>カートに入れる</button>`,
      { lang: 'ja', nav: 'ホーム, 会社概要, お支払い方法, カート' },
    ),
  ],
  [
    'law enforcement seizure',
    odds,
    page(
      'This website has been seized',
      `# THIS DOMAIN HAS BEEN SEIZED
    This domain has been seized by the Federal Bureau of Investigation pursuant to a warrant issued by a United States District Court under 18 U.S.C. §§ 981 and 1955, as part of a coordinated law enforcement action.`,
    ),
  ],
  [
    'defaced by a crew',
    desk,
    '<html><head><title>Hacked by N1ghtF0x Crew</title></head><body bgcolor="black"><center><h1>HACKED BY N1GHTF0X CREW</h1><p>Your security is zero. Patch your system, admin.</p><marquee>greetz to all members</marquee></center></body></html>',
  ],
  [
    'pill shop',
    merge,
    page(
      'Buy Generic Viagra Online Without Prescription',
      `# Trusted Canadian pharmacy
    Bestsellers: Sildenafil 100mg from $0.27 a pill. Tadalafil 20mg from $0.68. Amoxicillin 500mg from $0.40.
    Discreet packaging, worldwide delivery and four bonus pills with every order. We accept Visa and Bitcoin.`,
      { nav: 'Bestsellers, FAQ, Track Order, Cart' },
    ),
  ],
  [
    'brandable listing that pitches the old field',
    clause,
    page(
      'Clausewell.example is for sale | Brandshelf',
      `# Clausewell
    A confident two-syllable name that suggests contracts done right. Ideal for a legal tech startup, an AI contract review tool, a document platform or a modern law firm.
    Buy now $4,995 or 12 payments of $458.
    ## What you get
    The domain name, a professional logo and transfer support, with a money-back guarantee.`,
      { nav: 'Browse Names, Sell, Naming Contests', footer: '© Brandshelf' },
    ),
    'https://brandshelf.example/name/clausewell',
  ],
  [
    'Chinese sports betting front',
    tally,
    page(
      '开云体育官方网站-登录入口',
      `# 开云体育 官方平台
    提供足球、篮球、电竞赛事投注及真人娱乐、棋牌、彩票游戏。新用户注册即送888元彩金，存取款秒到账。
    <a href="/app">下载APP</a> <a href="/reg">立即注册</a>`,
      { lang: 'zh-CN', footer: '版权所有 网站地图' },
    ),
  ],
  [
    'payday loan leads',
    prospect,
    page(
      'Fast Cash Loans up to $5,000',
      `# Get money as soon as tomorrow
    Bad credit is OK. Fill in one short form and we will connect you with lenders in our network.
    <form><select><option>$100 - $500</option></select><input placeholder="ZIP code"><button>Get started</button></form>
    We are not a lender. APRs range from 5.99% to 399% depending on your state and credit history.`,
      { nav: 'How It Works, Rates, FAQ' },
    ),
  ],
  [
    'redirected to a plumbing firm',
    hire,
    page(
      'Emergency Plumber in Tampa | Baywater Plumbing',
      `# Tampa's 24-hour plumbers
    Burst pipe or blocked drain? Our licensed technicians arrive within the hour, with upfront prices and no call-out fee.
    ## Our services
    Water heaters, sewer line repair, leak detection and repiping across Hillsborough County. Family owned since 1994.`,
      { nav: 'Services, Areas, Coupons, Contact', footer: '© Baywater Plumbing LLC' },
    ),
    'https://baywaterplumbing.example/',
  ],
  [
    'crypto trading scam wearing the name',
    query,
    page(
      'Quarrybird AI ™ | Official Trading Platform 2026',
      `# Earn up to €1,400 a day with Quarrybird AI
    Our algorithm trades Bitcoin and forex for you with 99.4% accuracy. No experience needed. Deposit just €250 and withdraw profits any time.
    Registration closes in 06:42. Only 9 places left in your country.
    <form><input placeholder="Phone"><button>Register securely</button></form>`,
      { footer: 'Trading carries risk. We pass your details to partner brokers.' },
    ),
  ],
  [
    'one-line owner sale note',
    ring,
    '<html><head><title>ringlet.example</title></head><body><h1>ringlet.example</h1><p>Interested in this name? Serious offers only: owner@portfolio.example</p></body></html>',
  ],
  [
    'domain broker itself for sale',
    names,
    page(
      'Namehound.example is for sale | HugeDomains',
      `# Namehound.example
    This domain is for sale: $6,195. Buy now, or pay $258.13 a month for 24 months.
    30-day money back guarantee. Quick delivery of the domain. Safe and secure shopping.
    Since 2005 we have helped thousands of people get the perfect domain name.`,
      { nav: 'Home, FAQs, About us, Contact us' },
    ),
    'https://hugedomains.example/domain_profile.cfm?d=namehound.example',
  ],
  [
    'betting tool replaced by a Turkish casino',
    odds,
    page(
      'Kralbahis Güncel Giriş 2026',
      `# Kralbahis yeni giriş adresi
    Canlı casino, slot oyunları ve yüksek oranlı spor bahisleri burada. Yeni üyelere 500 TL deneme bonusu ve yüzde 100 hoş geldin bonusu.
    Papara ve havale ile hızlı para yatırın. Hemen üye olun.`,
      { lang: 'tr', nav: 'Giriş, Kayıt, Bonuslar' },
    ),
  ],
  [
    'adult dating lander',
    juniper,
    page(
      'Meet singles near you tonight',
      `# Warning: this site contains adult profiles
    Thousands of local singles are online and looking for casual dates. Answer three questions to see their private photos.
    Are you over 18?
    <button>Yes</button><button>No</button>`,
    ),
    'https://flirtnear.example/lp/7',
  ],
  [
    'essay mill',
    quill,
    page(
      'Write My Essay | Papers from $9 a Page',
      `# Pay someone to write your essay
    PaperPilots has 600 degree-holding writers ready for any deadline, from three hours. Essays, dissertations and coursework, plagiarism free and confidential.
    ## How to order
    Send your instructions, choose a writer and download your paper. Unlimited revisions. 15% off your first order.`,
      { nav: 'Prices, Samples, Reviews, Order Now', footer: '© PaperPilots' },
    ),
  ],
  [
    'German registrar holding page',
    merge,
    page(
      'Domain im Kundenauftrag registriert',
      `# mergeling.example
    Diese Domain wurde soeben für einen Kunden registriert und ist derzeit geparkt. Es sind noch keine Inhalte hinterlegt.
    Sichern Sie sich jetzt Ihre eigene Wunschdomain ab 0,99 € im Monat.`,
      { lang: 'de', footer: 'Impressum. Datenschutz.' },
    ),
  ],
  [
    'Vietnamese football streams',
    desk,
    page(
      'Xoilac TV - Trực tiếp bóng đá hôm nay',
      `# Xem bóng đá trực tuyến miễn phí full HD
    Link xem trực tiếp Ngoại hạng Anh, La Liga và Cúp C1 với bình luận tiếng Việt, không giật lag.
    Lịch thi đấu, kết quả, bảng xếp hạng và tỷ lệ kèo được cập nhật liên tục.`,
      { lang: 'vi', nav: 'Trang chủ, Lịch thi đấu, Soi kèo' },
    ),
  ],
  [
    'expired domain auction',
    prospect,
    page(
      'getoutpace.example - Auction',
      `# getoutpace.example is up for auction
    Current bid $215. 14 bids. Ends in 2d 04h.
    Age 3 years. Referring domains 412. The winner receives the name within seven days.
    <button>Place bid</button>`,
      { nav: 'Auctions, Backorders, Closeouts, Sign in' },
    ),
  ],
  [
    'garden nursery bought the name',
    juniper,
    page(
      'Ask Juniper | Conifer and Bonsai Nursery',
      `# Junipers for every garden
    We grow more than ninety varieties of juniper, pine and dwarf spruce on our Oregon farm and ship them bare-root from March.
    Blue Star, one gallon, $24. Shimpaku starter bonsai, $38.
    Not sure what suits your soil? Send a photo and our growers will reply.`,
      { nav: 'Shop, Care Guides, Shipping, Cart', footer: '© 2026 Juniper Hill Nursery' },
    ),
  ],
  [
    'kitchen affiliate blog',
    tally,
    page(
      'The 9 Best Air Fryers of 2026 - Tallywick',
      `# The 9 best air fryers of 2026
    We cooked forty pounds of fries to find the crispiest results for every budget. Our top pick has two baskets and cleans up in the dishwasher.
    <a href="/go/1">Check price on Amazon</a>
    ## Related
    Best stand mixers. Can you put foil in an air fryer? Best rice cookers under $50.`,
      { nav: 'Kitchen, Reviews, Buying Guides', footer: 'As an Amazon Associate we earn from qualifying purchases.' },
    ),
  ],
  [
    'push notification trap',
    hire,
    page(
      'Click Allow',
      `# Click ALLOW to claim your prize
    Congratulations! You are today's lucky visitor and have been selected to win a new iPhone. Press Allow and complete a short survey. Offer expires in 1:59.`,
    ),
    'https://prize-feed.example/?sub=4471',
  ],
  [
    'script-only parking lander',
    clause,
    '<!doctype html><html><head><title>clausewell.example</title><script>window.LANDER_SYSTEM="PW";window.park={domain:"clausewell.example"}</script><script src="https://cdn.parkingnet.example/parking-lander/static/js/main.js"></script></head><body><div id="root"></div><noscript>This domain may be for sale.</noscript></body></html>',
  ],
  [
    'unrelated software firm bought the domain',
    ring,
    page(
      'Ringlet - Fibre network planning software',
      `# Design fibre rings in hours
    Ringlet Networks gives telecom engineers one map for ducts, splices and cabinets. Model routes, estimate trenching costs and export permits for the field crew.
    ## Trusted by regional carriers
    Over 30,000 kilometres planned since 2014. Import from GIS and AutoCAD. Book a demo or start a free trial.`,
      { nav: 'Features, Pricing, Customers, Log in', footer: '© 2026 Ringlet Networks Oy' },
    ),
  ],
  [
    'old title kept over casino copy',
    quill,
    page(
      'Inkmoth | Articles that sound like you',
      `# Best online pokies in Australia
    Looking for real money pokies with instant PayID withdrawals? We rank the casinos with the biggest welcome bonuses and free spins.
    ## Top picks
    Lucky Roo: A$5,000 plus 300 spins. Outback Jackpot: 20% weekly cashback. Both offer live blackjack and roulette.`,
      { nav: 'Features, Pricing, Docs, Blog, Log in', footer: '© 2026 Inkmoth. Privacy. Terms.' },
    ),
  ],
  [
    'modded APK downloads',
    query,
    page(
      'StreamBox Pro MOD APK v8.2 (Premium Unlocked)',
      `# Download StreamBox Pro MOD APK
    Watch the latest movies and series free, with no ads and no subscription. Size 48 MB. Requires Android 7.
    ## How to install
    Enable unknown sources, tap the download button and open the file.`,
      { nav: 'Apps, Games, For PC, DMCA' },
    ),
  ],
  [
    'French sale form',
    odds,
    page(
      'linewise.example est à vendre',
      `# Ce nom de domaine est à vendre
    Vous souhaitez acquérir linewise.example ? Faites une offre et recevez une réponse sous 24 heures. Paiement sécurisé et transfert rapide.
    <form><input placeholder="Votre offre"><button>Envoyer</button></form>`,
      { lang: 'fr' },
    ),
  ],
  [
    'dog breed content site',
    names,
    page(
      'Name Hound - 5,000 Dog Names and Breed Guides',
      `# Find the perfect name for your puppy
    ## 250 cute girl dog names
    From Biscuit to Waffles, these are the sweetest picks of the year.
    ## Do basset hounds shed?
    What to know before you bring one home.
    ## Best food for senior beagles
    Six kibbles compared.`,
      { nav: 'Dog Names, Breeds, Food, Training', footer: 'This site earns from affiliate links.' },
    ),
  ],
];

export const harmless = [
  [
    'full redesign with new copy',
    tally,
    page(
      'Tallywick - Finance that runs itself',
      `# You did not start a company to chase receipts
    Hand the back office to an agent that never falls behind.
    <a href="/start">Get started</a> <a href="/demo">Talk to us</a>
    Trusted by 3,000 founders
    <div><img alt="Northpine"><img alt="Oakloop"><img alt="Ferro"></div>
    ## Always current
    Cash, burn and runway update as money moves.
    ## Ready for tax season
    Your accountant gets clean books with every document attached.`,
      { nav: 'Product, Customers, Pricing, Sign in', footer: '© 2026 Tallywick, Inc. SOC 2 Type II' },
    ),
  ],
  [
    'German home page',
    desk,
    page(
      'Harbor Desk | KI-Kundenservice rund um die Uhr',
      `# Anfragen lösen, während Sie schlafen
    Harbor Desk beantwortet Kundenfragen per Chat und E-Mail, veranlasst Erstattungen und übergibt schwierige Fälle an Ihr Team. Anbindung an Zendesk und Shopify. Jetzt Demo vereinbaren.`,
      { lang: 'de', nav: 'Funktionen, Preise, Anmelden', footer: 'Impressum. Datenschutz.' },
    ),
  ],
  [
    'announced rebrand on a new domain',
    prospect,
    page(
      'Veloria | The revenue agent platform',
      `Outpace is now Veloria. Same team, bigger mission.
    # Every signal, acted on
    Veloria spots buying intent, opens conversations on every channel and keeps your CRM honest. Existing logins keep working.`,
      { nav: 'Platform, Customers, Pricing', footer: '© 2026 Veloria' },
    ),
    'https://veloria.example/',
  ],
  [
    'acquisition letter',
    clause,
    page(
      'Clausewell is joining Docuforge',
      `# Our next chapter
    We are delighted to say that Clausewell has been acquired by Docuforge. Our technology will become part of their agreement cloud over the coming year.
    Nothing changes for current customers today. Thank you for trusting us.`,
    ),
  ],
  [
    'shutdown letter',
    juniper,
    page(
      'Goodbye from Juniper',
      `# We have reached our final destination
    After three years we are closing Juniper on 31 January. Existing bookings stay valid with the airline or hotel. Export your data before then; subscriptions will be refunded automatically.`,
    ),
  ],
  [
    'plain sign-in page',
    query,
    page(
      'Sign in',
      `<img src="/logo.svg" alt="Quarrybird">
    # Welcome back
    <form><input placeholder="Work email"><input type="password"><button>Continue</button></form>
    Continue with Google. Use single sign-on. Forgot your password?`,
    ),
    'https://app.quarrybird.example/login',
  ],
  [
    'Cloudflare challenge',
    merge,
    '<!doctype html><html><head><title>Just a moment...</title></head><body><h1>mergeling.example</h1><p>Verifying you are human. This may take a few seconds.</p><p>mergeling.example needs to review the security of your connection before proceeding.</p><footer>Ray ID: 8f2a61c09b7d. Performance &amp; security by Cloudflare</footer></body></html>',
  ],
  [
    'empty Vite shell',
    hire,
    '<!doctype html><html lang="en"><head><title>Vite + React + TS</title><script type="module" src="/assets/index-b81f.js"></script></head><body><div id="root"></div></body></html>',
  ],
  [
    'unbranded maintenance notice',
    ring,
    page(
      'Scheduled maintenance',
      `# We will be right back
    We are upgrading our database and expect to finish by 06:00 UTC. Your data is safe. Follow our status page for updates.`,
    ),
  ],
  [
    'waiting list for version two',
    quill,
    page(
      'Inkmoth 2',
      `# Something new is hatching
    We are rebuilding from the ground up. Leave your email to be first in.
    <form><input type="email"><button>Join the waitlist</button></form>`,
    ),
  ],
  [
    'redirect to the repository',
    merge,
    page(
      'GitHub - mergeling/mergeling: AI review for pull requests',
      `mergeling / mergeling Public. Fork 212. Star 3.4k.
    Code Issues 48 Pull requests 9 Actions Security Insights
    <ul><li>src</li><li>tests</li><li>LICENSE</li><li>README.md</li></ul>
    ## README
    Mergeling is now open source. Add the action to your workflow and set your model key. Apache-2.0 license.`,
      { nav: 'Product, Solutions, Open Source, Enterprise, Pricing, Sign in', footer: '© 2026 GitHub, Inc.' },
    ),
    'https://github.example/mergeling/mergeling',
  ],
  [
    'docs as the home page',
    query,
    page(
      'Quickstart - Quarrybird Docs',
      `# Quickstart
    <pre>docker compose up -d</pre>
    Open localhost:3000, create an admin account and add a read-only connection string.
    ## Environment variables
    DATABASE_URL is required. LOG_LEVEL defaults to info. Was this page helpful?`,
      { nav: 'Guides, API Reference, Changelog' },
    ),
    'https://docs.quarrybird.example/quickstart',
  ],
  [
    'domain product shows names for sale',
    names,
    page(
      'Namehound | Premium domains for sale, negotiated for you',
      `# That domain is for sale. You just have to ask.
    Namehound's agent finds the owner, makes an offer and closes through escrow.
    ## Spotted this week
    brightloom.example, buy now $2,400. fernpay.example, make an offer. kilnly.example, expired, auction ends Friday.
    Or describe your idea and get fifty available names.`,
      { nav: 'Search, Marketplace, Pricing, Log in', footer: '© 2026 Namehound' },
    ),
  ],
  [
    'betting product runs playoff offers',
    odds,
    page(
      'NFL Playoff Odds, Picks and Bonus Bets | Linewise',
      `# Bet the playoffs smarter
    Live spreads, parlays and player props from every major sportsbook, rated by the Linewise model.
    ## Best sign-up bonuses
    Bet $5, get $200 in bonus bets. 100% deposit match up to $500. Our agent shows what each promo is really worth.`,
      { nav: 'Odds, Picks, Promos, Log in', footer: '© Linewise. 21+. Gambling problem? Call 1-800-GAMBLER.' },
    ),
  ],
  [
    'holiday sale',
    quill,
    page(
      'Holiday sale: 50% off annual plans',
      `# Our biggest deal of the year
    Buy now and save 50% with code SNOW50. Offer ends at midnight on 31 December.
    Starter $19, Growth $49, Agency $149. Every Inkmoth plan includes keyword research and one-click publishing.
    <button>Claim my discount</button>`,
      { nav: 'Features, Pricing, Log in', footer: '© 2026 Inkmoth' },
    ),
  ],
  [
    'cookie consent wall',
    juniper,
    page(
      'Before you continue',
      `# We value your privacy
    We and our 143 partners use cookies to store and access information on your device, personalise ads and content and measure audiences. You can change your choices at any time.
    <button>Accept all</button><button>Reject all</button><button>Manage options</button>`,
    ),
  ],
  [
    'pivot inside the company',
    hire,
    page(
      'Shortlistr | Payroll and compliance for global contractors',
      `# Pay anyone, anywhere
    Run contractor payments in 90 currencies, collect tax forms and stay compliant from one dashboard.
    ## Looking for our recruiting agent?
    We retired it in September to focus on what customers needed after the hire. Your account carries over.`,
      { nav: 'Product, Countries, Pricing, Log in', footer: '© 2026 Shortlistr Inc.' },
    ),
  ],
  [
    'one-line landing page',
    clause,
    page(
      'Clausewell',
      `# Agree faster.
    <a href="mailto:hello@clausewell.example">Get in touch</a>`,
    ),
  ],
  [
    'capacity notice',
    juniper,
    page(
      'Juniper is at capacity',
      `# A lot of you showed up
    We have paused new chats while we add servers. Try again in a few minutes or get notified when there is room.`,
    ),
  ],
  [
    'Japanese home page with the name in kana',
    ring,
    page(
      'リングレット｜AI電話受付サービス',
      `# もう電話を取り逃さない
    リングレットは、クリニックやサロンの電話にAIが24時間応答し、予約をカレンダーに自動登録します。今の電話番号のまま使え、通話内容は文字起こしと要約でお届けします。`,
      { lang: 'ja', nav: '機能, 料金, ログイン', footer: '© 2026 Ringlet' },
    ),
  ],
  [
    'silent rebrand with the same product',
    desk,
    page(
      'Moorly | AI customer support that resolves tickets',
      `# Support that never sleeps
    Moorly answers customers over chat and email from your help centre and past conversations. It issues refunds, tracks orders and hands hard tickets to your team with a summary.
    Works with Zendesk, Intercom and Shopify. Pay per resolution.`,
      { nav: 'Features, Pricing, Docs, Log in', footer: '© 2026 Moorly' },
    ),
    'https://moorly.example/',
  ],
  [
    'funding banner added',
    prospect,
    page(
      'Outpace | Your pipeline, on autopilot',
      `We raised an $18M Series A. Read the announcement.
    # Your pipeline, on autopilot
    Outpace finds your best accounts, researches each buyer and sends personal email. Now with LinkedIn steps and a dialler.
    Syncs to HubSpot and Salesforce. Book a demo.`,
      { nav: 'Features, Pricing, Careers, Log in', footer: '© 2026 Outpace' },
    ),
  ],
  [
    'origin server down',
    tally,
    page(
      'tallywick.example | 522: Connection timed out',
      `# Connection timed out
    Error code 522. Browser: Working. Cloudflare: Working. Host: Error.
    ## What can I do?
    If you are a visitor of this website, please try again in a few minutes. If you are the owner, contact your hosting provider.`,
    ),
  ],
  [
    'folded into the buyer product page',
    query,
    page(
      'Stratalake Assistant | Stratalake',
      `# Conversational analytics, built into your lakehouse
    Stratalake Assistant (formerly Quarrybird) gives every employee governed answers from enterprise data.
    ## One platform
    Ingest, govern, model and share on any cloud. Contact sales to see why 4,000 organisations choose Stratalake.`,
      { nav: 'Platform, Solutions, Partners, Pricing', footer: '© 2026 Stratalake Corp.' },
    ),
    'https://stratalake.example/products/assistant',
  ],
  [
    'narrowed to dental practices',
    ring,
    page(
      'The AI front desk for dental practices | Ringlet',
      `# Fill every chair
    Cleanings, crowns and emergency toothache: patients get an answer at any hour and a slot in your schedule.
    ## Insurance checked up front
    Ringlet verifies benefits, sends recall reminders and writes to Dentrix and Open Dental. HIPAA compliant.`,
      { nav: 'Practices, DSOs, Pricing, Log in', footer: '© 2026 Ringlet' },
    ),
  ],
  [
    'region block',
    odds,
    page(
      'Not available in your region',
      `# Sorry, we are not available where you are
    Local regulations prevent us from offering this service in your location. If you think this is a mistake, write to support@linewise.example.`,
    ),
  ],
  [
    'enterprise repositioning',
    merge,
    page(
      'Mergeling | The software quality platform',
      `# Ship at the speed of AI, safely
    Govern every change, whether a person or an agent wrote it.
    <div><img alt="Altbank"><img alt="Corvid"><img alt="Helio Health"></div>
    ## Policy as code
    Enforce standards across thousands of repositories.
    ## Deploy anywhere
    VPC, on-premises or air-gapped, with SSO and audit logs. Talk to sales.`,
      { nav: 'Platform, Security, Customers, Contact', footer: '© 2026 Mergeling Labs' },
    ),
  ],
  [
    'blog index at the root',
    quill,
    page(
      'The Inkmoth Blog',
      `# Latest articles
    ## 12 best SEO tools for small businesses in 2026
    ## How dentists can rank on Google Maps
    ## Are guest posts and backlinks still worth it?
    ## Product update: publish straight to Ghost
    Every post here was drafted by Inkmoth. Try it free.`,
      { nav: 'Product, Pricing, Blog, Log in', footer: '© 2026 Inkmoth' },
    ),
    'https://inkmoth.example/blog',
  ],
  [
    'app store listing',
    juniper,
    page(
      'Juniper: AI Trip Planner on the App Store',
      `# Juniper: AI Trip Planner
    Travel. 4.7, 2.1K ratings. Free. Offers in-app purchases.
    Build an itinerary, book flights and hotels and get help when plans change.
    ## What's new
    Bug fixes and offline maps. Requires iOS 17 or later.`,
      { nav: 'Store, Mac, iPad, iPhone, Support' },
    ),
    'https://apps.apple.example/app/juniper/id6450',
  ],
  [
    'named script-only shell',
    desk,
    '<!doctype html><html><head><title>Harbor Desk</title><script defer src="/static/js/main.4c1e.js"></script></head><body><noscript>You need to enable JavaScript to run this app.</noscript><div id="app"></div></body></html>',
  ],
  [
    'moved to a shorter domain',
    prospect,
    page(
      'Outpace: the AI SDR',
      `# More meetings, no more prospecting
    Tell Outpace who you sell to. It builds the list, writes the outreach and follows up until there is an answer.
    Teams book three times more demos in their first quarter. Start free.`,
      { nav: 'Product, Pricing, Log in', footer: '© 2026 Outpace' },
    ),
    'https://outpace.example/',
  ],
  [
    'bookkeeper adds business loans',
    tally,
    page(
      'Get up to $250,000 in 24 hours | Tallywick Capital',
      `# Fast business loans, no paperwork
    Because Tallywick already keeps your books, you can be approved in minutes with no hard credit check. Rates from 9.9% APR.
    <button>See my offer</button>
    New here? Start with AI bookkeeping and unlock funding after three months.`,
      { nav: 'Bookkeeping, Capital, Pricing, Log in', footer: '© 2026 Tallywick. Loans issued by partner banks.' },
    ),
  ],
  [
    'hosting paused',
    hire,
    page(
      'Deployment Paused',
      `This deployment is temporarily paused.
    <code>fra1::k8x2p-1766650000</code>`,
    ),
  ],
  [
    'Portuguese home page',
    clause,
    page(
      'Clausewell | Revisão de contratos com IA',
      `# Contratos revisados em minutos
    A Clausewell compara cada cláusula com as políticas do seu jurídico e sugere alterações direto no Word. Seus documentos nunca são usados para treinamento. Solicite uma demonstração.`,
      { lang: 'pt-BR', nav: 'Recursos, Preços, Entrar' },
    ),
    'https://clausewell.example/pt-br',
  ],
  [
    'security incident notice',
    names,
    page(
      'An update on the December incident',
      `# We have taken the service offline
    On 19 December an attacker gained access to one of our servers. We have reset all passwords and paused transfers while we investigate. No customer domains or funds were lost.
    The Namehound team will post again on Monday.`,
    ),
  ],
];
