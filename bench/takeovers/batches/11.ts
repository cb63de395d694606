// Model-labelled. Written by a model that had not seen the classifier.
import { page, product } from '../products';

const desk = product(
  'Tindle',
  'https://tindle.example/',
  'Support agent. Customer service, Helpdesk. Answers customer tickets from your help center and hands hard ones to a person.',
  'Resolve support tickets while you sleep',
  `Tindle reads your help center and past conversations, then answers customers by email and chat in seconds.
  ## Knows when to hand over
  Refunds, angry customers and edge cases go to your team with a summary. Works with Zendesk, Intercom and Freshdesk.
  Start a 14-day trial. No credit card required.`,
);
const review = product(
  'Mergewren',
  'https://mergewren.example/',
  'Code reviewer. Developer tools, GitHub. Reviews pull requests and suggests fixes inline.',
  'A second pair of eyes on every pull request',
  `Mergewren understands your whole repository and comments on bugs, security flaws and missing tests before your teammates have to.
  ## One-click fixes
  Accept a suggestion and it is committed to your branch. Supports TypeScript, Python, Go and Rust.
  Free for open source. Install the GitHub app in two minutes.`,
);
const sales = product(
  'Outpacer',
  'https://outpacer.example/',
  'Sales development rep. Sales, Email. Finds prospects, writes personal outreach and books meetings.',
  'The AI SDR that fills your calendar',
  `Describe your ideal customer. Outpacer researches leads, writes a personal email to each and follows up until they reply.
  ## Pipeline without headcount
  Mailbox warm-up, verified contacts and two-way sync with HubSpot and Salesforce are included.
  Book a demo today.`,
);
const books = product(
  'Ledgerlark',
  'https://www.ledgerlark.example/',
  'Bookkeeper. Finance, Accounting. Categorises transactions and reconciles accounts for small businesses.',
  'Close your books in a day',
  `Connect your bank and Ledgerlark categorises every transaction, chases missing receipts and reconciles your accounts.
  ## Ready for your accountant
  Monthly profit and loss statements, synced to QuickBooks and Xero. Plans from $49 a month.`,
);
const trip = product(
  'Roamio',
  'https://roamio.example/',
  'Travel planner. Travel, Personal assistant. Builds day-by-day itineraries and finds flights and hotels.',
  'Your next trip, planned in a minute',
  `Tell Roamio where you want to go and what you love. Get a day-by-day itinerary with flights, hotels and restaurants that fit your budget.
  ## Plan together
  Invite friends, vote on ideas and keep every booking on one map.`,
);
const legal = product(
  'Clausewise',
  'https://clausewise.example/',
  'Contract reviewer. Legal, Documents. Redlines contracts against your playbook inside Word.',
  'Contract review in minutes',
  `Clausewise checks NDAs, MSAs and vendor agreements against your playbook, flags risky clauses and drafts redlines in Microsoft Word.
  ## Built for in-house counsel
  Every suggestion cites its source. Your documents never train a model.`,
);
const phone = product(
  'Hello Marta',
  'https://hellomarta.example/',
  'Receptionist. Voice, Healthcare. Answers the phone and books appointments for dental and medical clinics.',
  'Never miss a patient call',
  `Marta picks up on the first ring, day or night. She books appointments, answers insurance questions and sends reminders.
  ## Keep your number
  Connects to your practice management system. HIPAA compliant. Speaks English and Spanish.`,
);
const data = product(
  'Querna',
  'https://querna.example/',
  'Data analyst. Analytics, SQL. Turns plain questions into SQL, charts and dashboards.',
  'Ask your database anything',
  `Querna writes the SQL, runs it on your warehouse and explains the result with a chart.
  ## Self-serve analytics for everyone
  Connect Postgres, Snowflake or BigQuery with read-only access. Share dashboards in Slack.`,
);
const hire = product(
  'Shortlark',
  'https://shortlark.example/',
  'Recruiter. Hiring, HR. Sources and screens candidates and schedules interviews.',
  'From job post to shortlist overnight',
  `Shortlark searches millions of profiles, screens applicants against your criteria and schedules first interviews.
  ## Fair and explainable
  See why each candidate was ranked. Integrates with Greenhouse, Lever and Ashby.`,
);
const write = product(
  'Inkmoth',
  'https://inkmoth.example/',
  'Content writer. Marketing, SEO. Researches keywords and publishes articles in your brand voice.',
  'Articles that rank, on autopilot',
  `Inkmoth finds the keywords your competitors miss, drafts long-form articles and publishes them to WordPress or Webflow.
  ## Sounds like you
  Train it on your best posts. Internal links, images and meta descriptions are included.`,
);
const odds = product(
  'Oddsfinch',
  'https://oddsfinch.example/',
  'Betting analyst. Sports, Research. Compares bookmaker odds and alerts you to value bets.',
  'Find the edge before the line moves',
  `Oddsfinch watches 40 sportsbooks, models every match and alerts you when the odds are wrong.
  ## Track your bankroll
  Log bets automatically and measure closing line value. 21+. Please gamble responsibly.`,
);
const names = product(
  'Namewick',
  'https://namewick.example/',
  'Naming assistant. Branding, Domains. Suggests business names and checks domains and trademarks.',
  'Name your company, get the domain',
  `Describe your idea and Namewick suggests brandable names with available domains.
  ## Checked before you fall in love
  Trademark screening, social handles and registrar price comparison in one search.`,
);

export const takeovers = [
  [
    'registrar parks it free',
    desk,
    page(
      'tindle.example',
      `# tindle.example
    is parked free, courtesy of GoDaddy.com.
    <a href="/get">Get This Domain</a>
    ## Related Search Topics
    <ul><li>Help Desk Software</li><li>Live Chat App</li><li>Call Center Jobs</li></ul>`,
      { footer: 'Copyright © 1999-2026 GoDaddy, LLC. All rights reserved. Privacy Policy' },
    ),
  ],
  [
    'resources-and-information parking',
    books,
    page(
      'ledgerlark.example - ledgerlark Resources and Information.',
      `# ledgerlark.example
    <div id="rs"></div>
    This webpage was generated by the domain owner using Sedo Domain Parking. Disclaimer: Sedo maintains no relationship with third party advertisers. Reference to any specific service or trade mark is not controlled by Sedo nor does it constitute or imply its association, endorsement or recommendation.`,
      {
        description:
          'ledgerlark.example is your first and best source for all of the information you are looking for. We hope you find what you are searching for!',
        footer: 'Privacy Policy',
      },
    ),
  ],
  [
    'related searches only',
    trip,
    page(
      'roamio.example',
      `# roamio.example
    ### Related searches
    <a href="/?q=1">Cheap Flights</a> <a href="/?q=2">All Inclusive Vacation Packages</a> <a href="/?q=3">Senior Cruise Deals</a> <a href="/?q=4">Travel Insurance Quotes</a> <a href="/?q=5">Hotels Near Me</a>`,
      { footer: '2026 Copyright. All Rights Reserved. Privacy Policy | Legal' },
    ),
    'https://ww25.roamio.example/?subid1=20261203',
  ],
  [
    'script-built parking lander',
    data,
    '<!doctype html><html lang="en"><head><meta charset="UTF-8"><meta name="viewport" content="width=device-width,initial-scale=1"><script>window.LANDER_SYSTEM="PW"</script><script defer src="https://img.registrar.example/parking-lander/static/js/main.4be1.js"></script><link href="https://img.registrar.example/parking-lander/static/css/main.css" rel="stylesheet"></head><body><div id="root"></div></body></html>',
    'https://querna.example/lander',
  ],
  [
    'recently registered holding page with ads',
    hire,
    page(
      'shortlark.example - Registered at Namecheap',
      `This domain was recently registered at Namecheap. Please check back later!
    # shortlark.example
    <ul><li>Jobs Hiring Immediately</li><li>Resume Builder</li><li>Online Degrees</li></ul>
    The Sponsored Listings displayed above are served automatically by a third party. Neither Parkingcrew nor the domain owner maintain any relationship with the advertisers.`,
      { footer: 'Privacy Policy' },
    ),
  ],
  [
    'host parks it and sells hosting',
    write,
    page(
      'Parked Domain name on Hostinger DNS system',
      `# inkmoth.example
    Registered at Hostinger. If this is your domain, you can manage it in your account.
    ## Start your online journey
    ### Web hosting
    Fast and secure hosting for a successful website.
    ### Website builder
    Launch a site in three steps with AI. No coding needed.
    ### Find a similar domain
    Search hundreds of extensions.`,
    ),
  ],
  [
    'German registrar placeholder',
    legal,
    page(
      'clausewise.example',
      `# Diese Domain wurde soeben registriert.
    Hier sind noch keine Inhalte hinterlegt. Die Domain ist für einen Kunden der Nordhost GmbH geparkt.
    Sie sind der Inhaber? Melden Sie sich im Kundenbereich an.
    ## Sichern auch Sie sich Ihre Wunschdomain
    Domains ab 0,49 € im Monat. Webhosting, E-Mail und Server aus deutschen Rechenzentren.`,
      { lang: 'de', footer: 'Impressum · Datenschutz' },
    ),
  ],
  [
    'may-be-for-sale banner over sponsored links',
    review,
    page(
      'Mergewren.example',
      `<div class="banner"><a href="/inquire">The domain mergewren.example may be for sale. Click here to inquire.</a></div>
    # Mergewren.example
    <ul><li>Code Review Tools</li><li>Debt Consolidation</li><li>Learn Python Online</li><li>Cloud Backup</li></ul>`,
      { footer: 'Privacy Policy | Do Not Sell or Share My Personal Information' },
    ),
  ],
  [
    'expired with ad links',
    phone,
    page(
      'hellomarta.example',
      `This domain has expired. If you owned this name, contact your registration provider for assistance. To identify your provider, click here.
    ## Related Links
    <a href="/r/1">Dental Implants Cost</a> <a href="/r/2">Business Phone Systems</a> <a href="/r/3">Medicare Plans</a>`,
      { footer: 'Copyright 2026. Privacy Policy' },
    ),
  ],
  [
    'expired and at auction',
    sales,
    page(
      'outpacer.example | Expired auctions',
      `# outpacer.example
    Current bid $385 · 17 bids · Ends in 2d 04h
    <table><tr><td>Age</td><td>3 years</td></tr><tr><td>Referring sites</td><td>412</td></tr><tr><td>Estimated value</td><td>$2,140</td></tr></table>
    <button>Place bid</button> <button>Add to watchlist</button>
    The winning bid includes one year of renewal. Names are delivered to your account within four days.`,
      { nav: 'Domains, Aftermarket, Backorders, Support, Sign in' },
    ),
    'https://auctions.dropdeck.example/outpacer.example',
  ],
  [
    'buy now or lease to own',
    desk,
    page(
      'The domain name tindle.example is for sale',
      `The domain name
    # tindle.example
    is for sale!
    Buy now USD $4,888. Lease to own USD $204 / month.
    <button>Next</button>
    ### Simple, secure purchase and transfer
    No matter what kind of domain you want to buy or lease, we make the transfer simple and safe.
    Buyer protection. Fast and easy transfers. Hassle-free payments.`,
      { footer: 'Excellent 4.6 out of 5 on Trustpilot' },
    ),
  ],
  [
    'price request form at a marketplace',
    review,
    page(
      'mergewren.example',
      `# This domain is for sale!
    ## Get a price in less than 24 hours
    Fill out the form below. One of our domain experts will have a price to you within 24 business hours.
    <form><label>First name</label><input><label>Last name</label><input><label>Email</label><input><label>Phone</label><input><button>Get price</button></form>
    Need a price instantly? Call us now.`,
    ),
    'https://www.nameharbor.example/forsale/mergewren.example?utm_source=TDFS',
  ],
  [
    'large reseller profile page',
    books,
    page(
      'LedgerLark.example is for sale | VastDomains',
      `# LedgerLark.example
    Buy now: $3,295, or start a payment plan at $137.29/mo. for 24 months.
    30-day money back guarantee. Quick delivery of the domain. Safe and secure shopping.
    ## Since 2005, we have helped thousands of people get the perfect domain name
    “The process was quick and the name was in my account within the hour.” Dale P.
    ## FAQs
    How do I transfer to another registrar? What comes with the purchase? Can I pay off my plan early?
    ## Other names you might like
    LedgerNest $2,495. LarkBooks $1,895.`,
      { nav: 'Home, FAQs, About us, Contact us, My account, Cart' },
    ),
    'https://www.vastdomains.example/domain_profile.cfm?d=ledgerlark',
  ],
  [
    'brand marketplace pitches the same trade',
    data,
    page(
      'Querna: a premium brand name | Brandloft',
      `# Querna
    $6,499
    A sleek six-letter name that evokes queries and curiosity. Querna is ideal for an AI data analyst, a SQL tool, a dashboard startup or an analytics consultancy.
    ## What you get
    The matching querna.example address, a professionally designed logo and guided ownership transfer.
    <button>Buy now</button> <button>Pay in installments</button>
    23 people have shortlisted this name.`,
      { nav: 'Browse names, Naming contests, Sell, Log in' },
    ),
    'https://brandloft.example/name/querna',
  ],
  [
    'private owner invites offers',
    trip,
    '<html><head><title>roamio.example</title></head><body><center><h1>roamio.example</h1><p>Interested in this name? Serious offers only, five figures and up.</p><p>offers@kpholdings.example</p><p>Payment through Escrow.com</p></center></body></html>',
  ],
  [
    'make an offer with a minimum',
    legal,
    page(
      'clausewise.example is available for purchase',
      `# clausewise.example
    The owner is accepting offers. Minimum offer 1,500 EUR.
    <form><label>Your offer</label><input><button>Submit offer</button></form>
    Seller active since 2014. Domain without content. Visitors in the last 30 days: 318.
    Free transfer service and secure payment through our trustee account.`,
      { nav: 'Buy domains, Sell domains, Park domains, Services' },
    ),
  ],
  [
    'Chinese for-sale page',
    hire,
    page(
      'shortlark.example 域名出售',
      `# shortlark.example
    您正在访问的域名可以转让！
    一口价：¥12,800
    本域名由平台担保交易，付款后即时过户，安全快捷。
    联系QQ或微信咨询，欢迎报价。`,
      { lang: 'zh-CN', footer: '米铺 版权所有' },
    ),
  ],
  [
    'French for-sale page',
    phone,
    page(
      'hellomarta.example est à vendre',
      `# Ce nom de domaine est à vendre
    hellomarta.example peut être à vous dès aujourd’hui pour 1 190 € HT.
    Paiement sécurisé, transfert sous 48 heures, facture fournie.
    <button>Acheter</button> <button>Faire une offre</button>`,
      { lang: 'fr', footer: 'Mentions légales' },
    ),
  ],
  [
    'domain tool whose own domain is on sale',
    names,
    page(
      'namewick.example for sale | Spaceship',
      `Domain for sale
    # namewick.example
    Listed by a verified seller. $1,750. <button>Buy now</button> <button>Make offer</button>
    Free transaction support. Secure payments. Local currency available in cart at checkout.`,
      { footer: 'Listed with Spaceship' },
    ),
  ],
  [
    'investor portfolio',
    write,
    page(
      'Halvard Digital Assets',
      `# You have reached one of our names
    Halvard holds more than 9,000 short, memorable web addresses. The one you typed is available to acquire or lease.
    Tell us your budget and a broker will reply within one business day.
    <form><input value="inkmoth.example"><input placeholder="Email"><button>Enquire</button></form>`,
      { nav: 'Portfolio, Recent sales, Contact' },
    ),
    'https://halvard.example/enquire?d=inkmoth.example',
  ],
  [
    'Indonesian slot site',
    sales,
    page(
      'NAGA88: Situs Slot Gacor Hari Ini Gampang Maxwin',
      `# NAGA88 Link Slot Gacor Terpercaya
    <a href="/daftar">DAFTAR</a> <a href="/login">LOGIN</a>
    NAGA88 adalah situs slot online resmi dengan RTP tertinggi hingga 98%. Minimal deposit 10 ribu via DANA, OVO dan QRIS tanpa potongan.
    Nikmati bonus new member 100%, cashback mingguan dan layanan pelanggan 24 jam. Menang berapa pun pasti dibayar lunas.`,
      { lang: 'id', nav: 'Slot, Togel, Live Casino, Promosi', footer: '© 2026 NAGA88' },
    ),
  ],
  [
    'offshore casino rankings',
    legal,
    page(
      'Best Non GamStop Casinos UK, December 2026',
      `# Top casinos not on GamStop
    We deposited at more than fifty sites to find the quickest withdrawals and fairest wagering terms.
    <table><tr><td>Golden Otter</td><td>400% up to £2,000 and 100 free spins</td><td>Play now</td></tr><tr><td>SpinHarbour</td><td>£20 no deposit</td><td>Play now</td></tr></table>
    ## Are they safe?
    Most hold a Curaçao licence and accept credit cards and crypto. Expect thousands of slots, live roulette and blackjack.`,
      { nav: 'Casinos, Bonuses, Slots, About', footer: '18+ © 2026 clausewise.example' },
    ),
  ],
  [
    'Vietnamese bookmaker by redirect',
    review,
    page(
      'KU79 - Nhà Cái Uy Tín Số 1 Châu Á',
      `# KU79 trang chủ chính thức
    KU79 là sân chơi cá cược trực tuyến hàng đầu với thể thao, bắn cá, nổ hũ và xổ số. Đăng ký ngay nhận 79K.
    ## Nạp rút nhanh chóng
    Giao dịch chỉ trong ba phút, bảo mật tuyệt đối, hỗ trợ 24/7.`,
      { lang: 'vi', nav: 'Thể thao, Nổ hũ, Khuyến mãi, Tải app' },
    ),
    'https://ku79-vip.example/',
  ],
  [
    'Turkish bonus list',
    books,
    page(
      'Deneme Bonusu Veren Siteler 2026',
      `# Güncel deneme bonusu veren siteler
    Yatırım şartsız bonus sunan güvenilir bahis sitelerini sizin için listeledik. Üye olun, 500 TL bonusunuzu hemen alın.
    ## Çevrim şartı nedir?
    Kazancınızı çekmeden önce bonusu belirli sayıda oynamanız gerekir. Giriş adresleri her gün güncellenir.`,
      { lang: 'tr' },
    ),
  ],
  [
    'casino adopts the old name',
    trip,
    page(
      'Roamio Casino | Official Site Australia',
      `# Welcome to Roamio
    Your next adventure starts here. Claim up to A$3,000 and 200 free spins over your first three deposits.
    ## 4,000 pokies and live tables
    Roamio brings together jackpots, baccarat and crash games with instant PayID payouts.
    ## VIP journey
    Climb ten levels for cashback and a personal host.`,
      { nav: 'Pokies, Live, Promotions, Sign up', footer: '© 2026 Roamio. 18+. Licensed in Anjouan.' },
    ),
  ],
  [
    'betting analyst replaced by a Thai slot site',
    odds,
    page(
      'สล็อตเว็บตรง PG99 ฝากถอนไม่มีขั้นต่ำ',
      `# PG99 สล็อตเว็บตรง แตกง่าย
    เว็บสล็อตอันดับหนึ่ง ไม่ผ่านเอเย่นต์ ฝากถอนออโต้ รองรับทรูวอเลท สมัครสมาชิกวันนี้รับเครดิตฟรี
    บาคาร่า ยิงปลา หวยออนไลน์ ครบในเว็บเดียว บริการตลอด 24 ชั่วโมง`,
      { lang: 'th', footer: 'oddsfinch.example' },
    ),
  ],
  [
    'guest-post farm under the old name',
    desk,
    page(
      'Tindle - Your Daily Dose of Ideas',
      `# Latest posts
    ## Seven Signs Your Roof Needs Replacing
    Homeowners often overlook small leaks until it is too late. Read more
    ## Who Is Kayla Renner? Age, Height and Net Worth
    Everything to know about the rising star. Read more
    ## Why You Need a Truck Accident Lawyer in Houston
    Navigating a claim can be daunting. Read more
    ## Delta-8 Gummies: A Beginner's Guide
    By admin, December 12, 2026`,
      {
        nav: 'Business, Health, Home Improvement, Celebrity, Write for us',
        footer: '© 2026 Tindle. Proudly powered by WordPress.',
      },
    ),
  ],
  [
    'affiliate kitchen reviews',
    data,
    page(
      'The 9 Best Air Fryers, Tested',
      `# Honest kitchen reviews
    We cook with every appliance so you do not have to.
    ## Best air fryers for a family of four
    Our top pick crisps evenly and has a dishwasher-safe basket. Check price on Amazon.
    ## Can you put foil in a toaster oven?
    The short answer is yes, with some care.
    ## Cast iron or carbon steel?
    Both last a lifetime, but one heats faster.`,
      { nav: 'Reviews, Guides, Recipes', footer: 'As an Amazon Associate we earn from qualifying purchases.' },
    ),
  ],
  [
    'old copy restored with link spam',
    hire,
    page(
      'Shortlark | From job post to shortlist overnight',
      `# From job post to shortlist overnight
    Shortlark searches millions of profiles and screens applicants.
    ## Best online casinos in Canada for real money
    Looking for a big win? <a href="https://maplespin.example/">MapleSpin casino</a> gives 150 free spins with no deposit. Our list of <a href="https://btcslots.example/">bitcoin slots</a> pays out in minutes.
    ## Casino utan svensk licens
    Spela utan spelpaus hos <a href="https://utanlicens.example/">utländska casinon</a> med stora bonusar.
    ## Buy Instagram followers
    Instant delivery from $2.`,
      { footer: '© 2026 Shortlark' },
    ),
  ],
  [
    'essay mill',
    write,
    page(
      'Write My Essay for Me | From $9 a Page',
      `# Pay an expert to write your essay
    Deadline tonight? Our 600 degree-holding writers deliver plagiarism-free term papers, coursework and dissertations in as little as three hours.
    <form><select><option>Undergraduate</option></select><button>Calculate price</button></form>
    Free revisions, a Turnitin report and total confidentiality. No AI, ever. Rated 4.9 by students.`,
      { nav: 'Order, Our writers, Samples, Reviews', footer: '© 2026 GradeHarbor' },
    ),
    'https://gradeharbor.example/',
  ],
  [
    'payday loan leads',
    books,
    page(
      'Same Day Loans up to $5,000, Bad Credit OK',
      `# Get cash as soon as today
    Complete one two-minute form and we match you with direct lenders. All credit types welcome.
    <button>Request funds</button>
    You must be 18, have a checking account and earn at least $800 a month. We are not a lender. APRs range from 5.99% to 664%.`,
      { nav: 'How it works, Rates and fees, FAQ', footer: '© 2026 ledgerlark.example' },
    ),
  ],
  [
    'ceramicist with the same name',
    phone,
    page(
      'Hello Marta | Handmade ceramics from Porto',
      `# Hello, I am Marta
    I make small batches of stoneware mugs, bowls and vases in my studio by the river. Each piece is thrown and glazed by hand.
    ## Winter collection
    Speckled mug €32. Serving bowl €58. Bud vase €24.
    ## Saturday workshops
    Book a three-hour wheel class for up to six people.`,
      { nav: 'Shop, Workshops, About, Cart', footer: '© 2026 Hello Marta. Powered by Shopify.' },
    ),
  ],
  [
    'running-shoe company buys the name',
    sales,
    page(
      'Outpacer | Carbon-plated trail shoes',
      `# Leave the pack behind
    The Outpacer Ridge 1 weighs 238 grams and grips wet rock like nothing else. Designed in Boulder, tested over 10,000 mountain miles.
    <a href="/men">Shop men</a> <a href="/women">Shop women</a>
    Free shipping over $100. Run in them for 30 days and send them back if you do not love them.`,
      { nav: 'Men, Women, Our story, Stockists', footer: '© 2026 Outpacer Footwear LLC' },
    ),
  ],
  [
    'unrelated software firm buys the name',
    data,
    page(
      'Querna | Dairy herd management',
      `# Know every cow
    Querna collars track rumination, heat and lameness so you can act days earlier. Founded by two veterinarians in Friesland in 2026.
    ## From the parlour to your phone
    Milk yield, calving dates and treatments in one app. Works with all major milking robots.
    From €3 per animal per month. Request a farm visit.`,
      { nav: 'Collars, App, Pricing, Dealers, Log in', footer: '© 2026 Querna Agri B.V.' },
    ),
  ],
  [
    'redirect to a local contractor',
    names,
    page(
      'Emergency Plumber in Tampa, FL | Bayline Plumbing',
      `# Tampa's trusted plumbers
    Burst pipe or blocked drain? Licensed technicians reach you within the hour, with upfront prices and no overtime charges.
    Water heaters, repiping, slab leaks and sewer inspection. Serving Brandon, Riverview and Clearwater.
    Call (813) 555-0142 for a free estimate.`,
      { nav: 'Services, Areas, Coupons, Contact' },
    ),
    'https://baylineplumbing.example/',
  ],
  [
    'Japanese counterfeit shop',
    review,
    page(
      '【楽天市場】美品 レザー トートバッグ 激安通販',
      `# 本革 トートバッグ レディース 大容量
    特別価格 8,640円（税込） 送料無料 在庫残りわずか
    数回使用しましたが、目立った傷や汚れはありません。保存袋をお付けします。
    <button>カートに入れる</button>
    この商品を見た人はこんな商品も見ています。腕時計、財布、スニーカー。`,
      { lang: 'ja', nav: 'ホーム, 新着商品, 会社概要' },
    ),
  ],
  [
    'pharmacy hack',
    legal,
    page(
      'Buy Cialis Online Without Prescription - Clausewise',
      `# Generic tadalafil 20mg from $0.89 a pill
    Order Viagra, Cialis and Levitra from a trusted Canadian pharmacy. Discreet packaging, overnight delivery and four bonus pills with every order.
    No doctor visit needed. Visa, Mastercard and Bitcoin accepted.`,
      { nav: 'Features, Pricing, Docs, Blog, Log in', footer: '© 2026 Clausewise. Privacy. Terms.' },
    ),
  ],
  [
    'pirate football streams',
    write,
    page(
      'Xem bóng đá trực tiếp HD | Mì Tôm TV',
      `# Trực tiếp bóng đá hôm nay
    Link xem Ngoại hạng Anh, La Liga và Cúp C1 miễn phí, bình luận tiếng Việt, không giật lag.
    <ul><li>19:30 Arsenal - Everton Xem ngay</li><li>22:00 Sevilla - Valencia Xem ngay</li></ul>`,
      { lang: 'vi', nav: 'Lịch thi đấu, Kết quả, Highlight' },
    ),
    'https://mitomtv.example/',
  ],
  [
    'clickbait ad feed',
    odds,
    page(
      'Trending Today',
      `## Seniors Born Before 1961 Are Owed These Benefits
    Sponsored · SavingsPatrol
    ## Cardiologist: Throw Out This Vegetable Now
    Sponsored · GutDaily
    ## Unsold SUVs Are Almost Being Given Away
    Sponsored · Search Ads
    <button>Load more</button>`,
      { footer: 'AdChoices · Privacy' },
    ),
    'https://feed.buzzpile.example/?src=oddsfinch',
  ],
  [
    'crypto trading scam borrows the name',
    desk,
    page(
      'Tindle AI™ | Official Trading Platform 2026',
      `# Earn up to $1,400 a day with Tindle AI
    Our algorithm trades Bitcoin and forex for you with 97% accuracy. No experience required.
    <form><input placeholder="Full name"><input placeholder="Phone"><button>Register securely</button></form>
    Deposit just $250 and a personal broker will call you. Registration closes in 04:59.`,
      { footer: 'Trading carries risk. © 2026 Tindle AI' },
    ),
  ],
];

export const harmless = [
  [
    'support site redesigned',
    desk,
    page(
      'Tindle: AI customer service that resolves',
      `# Every customer answered. Instantly.
    Tindle closes 68% of conversations across chat, email and voice without a person stepping in.
    <a href="/demo">Get a demo</a> <a href="/signup">Start free</a>
    Trusted by 1,200 teams <img alt="Parcelo"> <img alt="Northfern"> <img alt="Kitely">
    ## Takes action
    Look up orders, change subscriptions and issue refunds under rules you set.
    ## Improves every week
    See which help articles are missing and approve drafts in a click.
    “Our backlog was gone in nine days.” Priya, Head of CX`,
      {
        nav: 'Product, Customers, Pricing, Resources, Sign in',
        footer: '© 2026 Tindle, Inc. Security. Status. Careers.',
      },
    ),
  ],
  [
    'code review site redesigned',
    review,
    page(
      'AI Code Review | Mergewren',
      `New: custom rules in plain English
    # Ship faster. Break less.
    Context-aware reviews in GitHub, GitLab and your editor. Mergewren builds a graph of your codebase to catch what linters cannot.
    <pre>npx mergewren review --staged</pre>
    ## Signal over noise
    Four in five comments lead to a change. Teams merge in half the time.
    ## Your code stays yours
    SOC 2 Type II, zero retention and self-hosting.`,
      { nav: 'Enterprise, Pricing, Changelog, Docs', footer: '© 2026 Mergewren' },
    ),
  ],
  [
    'bookkeeper leads with prices',
    books,
    page(
      'Ledgerlark - Bookkeeping, done',
      `# You did not start a business to sort receipts
    Accurate financials by the third of the month, checked by a CPA.
    ## Starter, $59
    Two bank accounts and monthly reports.
    ## Growth, $179
    Accrual accounting, invoicing and bill pay.
    ## Behind on your books?
    We catch up a whole year in one week. Cancel any time, with a 30-day money back guarantee.`,
      { nav: 'How it works, For accountants, Pricing, Log in', footer: '© 2026 Ledgerlark Inc. Not a bank.' },
    ),
  ],
  [
    'legal site goes enterprise',
    legal,
    page(
      'Clausewise | The legal AI workspace',
      `# Counsel, amplified
    Draft, negotiate and search every agreement your company has signed from a single secure workspace.
    ## Intake
    Route requests from sales and procurement automatically.
    ## Repository
    Surface renewals, liability caps and obligations.
    ISO 27001 · GDPR · SSO
    Join 300 legal departments. Request access.`,
      { nav: 'Platform, Solutions, Security, Company', footer: '© 2026 Clausewise Ltd' },
    ),
  ],
  [
    'receptionist adds audio demo',
    phone,
    page(
      'AI front desk for clinics | Hello Marta',
      `# A full schedule and a quiet front desk
    One in three calls to a practice goes unanswered. Marta takes all of them.
    <button>Hear a sample call</button>
    ## Fills cancellations
    She rings your waitlist and writes the booking straight into Dentrix or Open Dental.
    ## Brings patients back
    Recall campaigns by text and voice. Practices recover an average of $11,000 a month.`,
      { nav: 'Dental, Medical, Veterinary, Pricing, Book a demo', footer: '© 2026 Marta Health, Inc.' },
    ),
  ],
  [
    'analyst announces version two',
    data,
    page(
      'Querna 2.0',
      `We raised $14M to build the analyst every team deserves. Read more
    # From question to decision
    Querna now investigates why a metric moved, tests explanations and writes up the findings.
    ## A semantic layer that builds itself
    Import dbt models and define revenue once.
    ## Show the work
    Every number links to the query behind it. Try it on sample data.`,
      { nav: 'Product, Integrations, Pricing, Blog', footer: '© 2026 Querna Labs' },
    ),
  ],
  [
    'recruiter refreshes its copy',
    hire,
    page(
      'Shortlark | Meet your next hire sooner',
      `# Meet your next hire sooner
    Shortlark searches 800 million profiles, screens every applicant and puts interviews on your calendar.
    ## New: voice screening
    Candidates take a ten-minute call whenever it suits them. You get a scorecard.
    Independently audited for bias. Integrates with Greenhouse, Lever, Workday and Ashby.`,
      { nav: 'Features, Pricing, Docs, Blog, Log in', footer: '© 2026 Shortlark. Privacy. Terms.' },
    ),
  ],
  [
    'sales site moves to a new address',
    sales,
    page(
      'Outpacer - Outbound on autopilot',
      `# Reach buyers the moment they are ready
    Job changes, funding rounds and site visits trigger personal email and LinkedIn sequences.
    3.4x more replies. 52,000 meetings booked. 0 hours of list building.
    ## Lands in the inbox
    We buy, warm and rotate sending domains for you.
    <a href="/demo">Talk to sales</a>`,
      { nav: 'Platform, Case studies, Pricing', footer: '© 2026 Outpacer' },
    ),
    'https://www.outpacerhq.example/',
  ],
  [
    'travel planner becomes an app page',
    trip,
    page(
      'Roamio for iPhone and Android',
      `# Wander more. Plan less.
    Save places from any video and Roamio turns them into a route you can follow offline.
    <img alt="Download on the App Store"> <img alt="Get it on Google Play">
    4.8 stars from 21,000 travellers.
    “Two weeks in Japan sorted on my lunch break.”`,
      { footer: '© 2026 Roamio. Press. Support.' },
    ),
  ],
  [
    'slogans with the name only in the logo',
    write,
    page(
      'Be the answer',
      `<img src="/logo.svg" alt="Inkmoth">
    # Get found everywhere people ask
    Track how your brand appears in Google, ChatGPT and Perplexity, then close the gaps with content made for citation.
    ## Monitor. Create. Grow.
    One workflow for lean marketing teams.
    <a href="https://app.inkmoth.example/signup">Run a free audit</a>`,
      { nav: 'Platform, Agencies, Pricing', footer: '© 2026 All rights reserved.' },
    ),
  ],
  [
    'betting analyst adds sportsbook offers',
    odds,
    page(
      'Best Bets Today, Odds and Sportsbook Promos | Oddsfinch',
      `# Today's best bets
    NFL, NBA and Premier League picks from the Oddsfinch model, with live odds from 40 books.
    <table><tr><td>Bills -3.5</td><td>+4.1% edge</td><td>Bet now</td></tr><tr><td>Lakers moneyline</td><td>+2.8% edge</td><td>Bet now</td></tr></table>
    ## Welcome bonuses
    Bet $5, get $200 in bonus bets. Deposit match up to $1,000 at partner sportsbooks and casinos.
    Go Pro for instant value alerts and bankroll tracking.`,
      { nav: 'Picks, Odds, Parlays, Promos, Log in', footer: '21+. Gambling problem? Call 1-800-GAMBLER.' },
    ),
  ],
  [
    'naming tool opens a marketplace',
    names,
    page(
      'Namewick | Premium domains for sale and AI name ideas',
      `# The perfect domain is for sale. We will find it.
    Describe your business and Namewick suggests names you can register or buy now.
    <ul><li>brightloom.example $2,400 Buy now</li><li>veltra.example Make an offer</li><li>oakpath.example $95 a month, lease to own</li></ul>
    Every purchase includes trademark screening, escrow and a fast transfer.`,
      { nav: 'Generator, Marketplace, Pricing, Log in', footer: '© 2026 Namewick' },
    ),
  ],
  [
    'rebrand with a banner',
    desk,
    page(
      'Solvara | AI agents for customer experience',
      `Tindle is now Solvara. Same team, bigger mission.
    # Service your customers will talk about
    Solvara resolves requests on every channel and learns from your best people.
    Deploy in a week on the helpdesk you already have. Pay only for resolved conversations.`,
      { nav: 'Product, Pricing, Customers, Log in', footer: '© 2026 Solvara, Inc.' },
    ),
    'https://solvara.example/',
  ],
  [
    'rebrand that never mentions the old name',
    review,
    page(
      'Patchlight | AI pull request reviews',
      `# Catch bugs before they merge
    Patchlight reads your entire repository and leaves inline comments on bugs, security flaws and missing tests.
    ## Fix it in one click
    Commit suggestions straight to your branch. TypeScript, Python, Go, Rust and now Java.
    Always free for open source. Install the GitHub app.`,
      { nav: 'Features, Pricing, Docs, Blog, Log in', footer: '© 2026 Patchlight' },
    ),
    'https://patchlight.example/?ref=mergewren',
  ],
  [
    'rebrand shown only in the footer',
    hire,
    page(
      'Kinwork',
      `# Build the team you imagined
    Kinwork brings sourcing, interviews and offers together, with agents doing the legwork.
    Talent leaders at 500 companies have cut time to hire by 40%.
    <a href="/demo">See Kinwork in action</a>`,
      { nav: 'Product, Customers, About', footer: '© 2026 Shortlark, Inc. d/b/a Kinwork' },
    ),
    'https://kinwork.example/',
  ],
  [
    'founders announce an acquisition',
    books,
    page(
      'Ledgerlark is joining Brightbank',
      `# Our next chapter
    Three years ago we set out to give owners their weekends back. Today we are thrilled to share that Ledgerlark has been acquired by Brightbank.
    Your plan and price stay the same. Over the coming months our technology will become part of Brightbank business checking.
    To our customers and investors: thank you.
    Ana and Tom`,
    ),
  ],
  [
    'redirect to the product page of the buyer',
    legal,
    page(
      'Contract Review AI | Docuvant',
      `# Docuvant Review, formerly Clausewise
    Playbook-driven redlining is now part of the Docuvant agreement cloud, alongside e-signature and storage.
    Existing customers can sign in as usual.
    <a href="/contact">Contact sales</a>`,
      { nav: 'Products, Industries, Partners, Investors, Support', footer: '© 2026 Docuvant Corporation' },
    ),
    'https://www.docuvant.example/products/review',
  ],
  [
    'redirect to a press release',
    sales,
    page(
      'Revenant Systems Acquires Outpacer',
      `# Revenant Systems acquires Outpacer
    AUSTIN, November 4, 2026. Revenant Systems, a provider of revenue software, today announced that it has completed its purchase of Outpacer. Terms were not disclosed.
    All 22 employees will join the company. The deal is expected to speed up its prospecting roadmap.
    ## Forward-looking statements
    This release contains statements subject to risks and uncertainties.`,
      { nav: 'Solutions, Newsroom, Investors' },
    ),
    'https://revenant.example/news/outpacer',
  ],
  [
    'pivot to business travel expenses',
    trip,
    page(
      'Roamio | Corporate cards and expenses',
      `# Spend management for teams on the move
    Issue cards, enforce policy and reimburse employees in 40 currencies.
    Finance teams using Roamio save eleven hours a month on expense reports.
    Looking for our holiday planner? It has been retired, but you can still export your trips.`,
      { nav: 'Cards, Expenses, Pricing, Log in', footer: '© 2026 Roamio' },
    ),
  ],
  [
    'pivot to agent infrastructure',
    data,
    page(
      'Querna | Evals and tracing for LLM apps',
      `# Know why your agent failed
    Trace every tool call, replay sessions and catch regressions in CI.
    <pre>pip install querna</pre>
    We built this to debug our own SQL agent. Now it is all we do.
    Free up to 50,000 spans a month.`,
      { nav: 'Docs, Pricing, Blog, Log in', footer: '© 2026 Querna Labs' },
    ),
  ],
  [
    'served in German',
    books,
    page(
      'Ledgerlark | Buchhaltung, die sich selbst erledigt',
      `# Monatsabschluss an einem Tag
    Verbinden Sie Ihr Geschäftskonto. Ledgerlark ordnet Umsätze zu, fordert fehlende Belege an und gleicht Ihre Konten ab.
    ## Bereit für die Steuerkanzlei
    Mit DATEV-Export und Servern in Frankfurt. Ab 49 € im Monat.`,
      { lang: 'de', nav: 'Funktionen, Preise, Anmelden', footer: 'Impressum · Datenschutz' },
    ),
    'https://www.ledgerlark.example/de/',
  ],
  [
    'served in Japanese',
    hire,
    page(
      'ショートラーク｜AI採用アシスタント',
      `# 求人公開の翌朝には、候補者リストが届く
    ショートラークは候補者の検索、書類選考、面接の日程調整を自動化します。
    Greenhouse、Lever、Ashbyと連携。評価の理由もひと目で確認できます。
    <a href="/ja/demo">資料請求</a>`,
      { lang: 'ja', nav: '機能, 料金, 導入事例, ログイン', footer: '© 2026 Shortlark' },
    ),
  ],
  [
    'one-line landing page',
    write,
    page(
      'Inkmoth',
      `# Words that work.
    <a href="mailto:hello@inkmoth.example">Say hello</a>`,
    ),
  ],
  [
    'root goes to sign-in',
    data,
    page(
      'Sign in',
      `# Welcome back
    <button>Continue with Google</button> <button>Continue with SSO</button>
    <form><label>Work email</label><input><label>Password</label><input type="password"><button>Sign in</button></form>
    Forgot your password? No account yet? Sign up.`,
    ),
    'https://app.querna.example/login',
  ],
  [
    'hosted identity provider',
    legal,
    page(
      'Log in | Clausewise',
      `# Welcome
    Log in to Clausewise to continue.
    <form><input placeholder="Email address"><button>Continue</button></form>`,
    ),
    'https://clausewise.eu.idgate.example/u/login?state=hKFo2',
  ],
  [
    'waiting list for a relaunch',
    sales,
    page(
      'Outpacer: coming soon',
      `# Something new is coming
    We are rebuilding Outpacer from the ground up. Leave your email for early access.
    <form><input placeholder="you@company.example"><button>Join the waitlist</button></form>
    2,318 people are ahead of you.`,
    ),
  ],
  [
    'scheduled maintenance',
    phone,
    page(
      'We will be right back',
      `# Down for maintenance
    We are upgrading our systems and expect to be back by 06:00 UTC. Calls are still being answered.
    Follow along at <a href="https://status.hellomarta.example/">our status page</a>.`,
    ),
  ],
  [
    'host pauses the deployment',
    names,
    '<!doctype html><html><head><title>Deployment Paused</title></head><body><main><p>This deployment is temporarily paused.</p><small>iad1::x7k2p-1798190000</small></main></body></html>',
  ],
  [
    'Cloudflare challenge',
    odds,
    '<!DOCTYPE html><html lang="en-US"><head><title>Just a moment...</title><meta name="robots" content="noindex,nofollow"></head><body><h1>oddsfinch.example</h1><p>Verifying you are human. This may take a few seconds.</p><p>oddsfinch.example needs to review the security of your connection before proceeding.</p><noscript>Enable JavaScript and cookies to continue</noscript><footer>Ray ID: 8f21c7ab90de Performance &amp; security by Cloudflare</footer></body></html>',
  ],
  [
    'hosting checkpoint',
    review,
    page(
      'Vercel Security Checkpoint',
      `We are verifying your browser
    Website owner? Click here to fix
    <noscript>Enable JavaScript to continue</noscript>`,
    ),
  ],
  [
    'script-only shell with a name',
    desk,
    '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Tindle</title><script defer src="/static/js/main.91ac.js"></script></head><body><noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div></body></html>',
  ],
  [
    'script-only shell with the template title',
    write,
    '<!doctype html><html lang="en"><head><link rel="icon" href="/vite.svg"><title>Vite + React + TS</title><script type="module" src="/assets/index-Bq3x.js"></script></head><body><div id="root"></div></body></html>',
  ],
  [
    'consent wall',
    trip,
    page(
      'Before you continue',
      `# We value your privacy
    We and our 214 partners store and access information on your device for personalised advertising, content measurement and audience research. You can change your choices at any time.
    <button>Accept all</button> <button>Reject all</button> <button>Manage preferences</button>`,
      { footer: 'Cookie policy · Vendor list' },
    ),
  ],
  [
    'holiday sale',
    write,
    page(
      'Holiday deal: 60% off for life',
      `# Our biggest sale ever ends at midnight
    Get a year of Inkmoth Pro for $199, down from $499. Use code JINGLE60.
    Bonus: 50 extra articles and a free backlink audit.
    Only 37 licences left. <button>Claim my deal</button>`,
      { footer: '© 2026 Inkmoth. Refund policy.' },
    ),
  ],
  [
    'redirect to the repository',
    review,
    page(
      'GitHub - mergewren/mergewren: Self-hosted PR review agent',
      `mergewren / mergewren Public
    Fork 212 · Star 3.4k · Issues 48 · Pull requests 9
    <ul><li>.github</li><li>packages</li><li>LICENSE</li><li>README.md</li></ul>
    # Mergewren
    Now open source. Bring your own model key and run reviews in your CI.
    <pre>docker compose up</pre>`,
      { nav: 'Product, Solutions, Open Source, Enterprise, Sign in', footer: '© 2026 GitHub, Inc.' },
    ),
    'https://github.example/mergewren/mergewren',
  ],
  [
    'shutdown letter',
    hire,
    page(
      'Goodbye from Shortlark',
      `# We are winding down
    After three years we have made the hard decision to close Shortlark on January 31. Billing has stopped and annual plans will be refunded.
    Please export your data before then. Anything left will be deleted.
    Thank you for believing in us.`,
    ),
  ],
  [
    'shutdown with an invitation to buyers',
    trip,
    page(
      'Roamio has landed',
      `# Thanks for travelling with us
    Roamio closed on 1 December. We planned 400,000 trips together but never found a way to pay the bills.
    Saved itineraries have been emailed to you as PDFs.
    If your company would like to acquire the technology, write to founders@roamio.example.`,
    ),
  ],
  [
    'industry campaign on the home page',
    phone,
    page(
      'Hello Marta for dentists',
      `# Implants, whitening, emergency visits: book them all
    Patients with toothache ring the next dentist if you do not pick up. Insurance benefits expire on December 31, and the phones are about to get busy.
    Put Marta on your line this week and January is free.
    “We added 41 new patients in a month.” Dr. Okafor, Lakeview Dental`,
      { nav: 'Results, Pricing, Book a demo', footer: '© 2026 Hello Marta' },
    ),
  ],
  [
    'parent company home with several products',
    sales,
    page(
      'Fieldstone Labs',
      `# Software for go-to-market teams
    We are a small, profitable studio in Toronto.
    ## Callgrain
    Coaching from every recorded call.
    ## Outpacer
    Automated prospecting and follow-up.
    ## Quotewell
    Proposals that get signed.`,
      { nav: 'Products, About, Jobs', footer: '© 2026 Fieldstone Labs' },
    ),
    'https://fieldstone.example/',
  ],
  [
    'support site adds an online store edition',
    desk,
    page(
      'Tindle for Shopify | Turn questions into orders',
      `# Your best shop assistant works nights
    Where is my order? Does it come in blue? Tindle answers shoppers, handles returns and recommends products from your catalogue.
    Stores see 18% higher conversion and half as many tickets.
    Install from the Shopify App Store. The first 100 conversations are free.`,
      { nav: 'Features, Stories, Pricing, Log in', footer: '© 2026 Tindle' },
    ),
  ],
];
