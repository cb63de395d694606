// Model-labelled. Written by a model that had not seen the classifier.
import { page, product } from '../products';

const pager = product(
  'Nightjar',
  'https://nightjarhq.example',
  'On-call engineer. DevOps, Monitoring. Investigates alerts and proposes a root cause before anyone wakes.',
  'The first responder for production',
  `When an alert fires, Nightjar reads your logs, traces and recent deploys and posts the likely root cause in Slack.
  ## Runbooks that run
  Approve a rollback or restart from your phone. Connects to Datadog, Grafana, PagerDuty and Kubernetes.
  ## Postmortems included
  A timeline is drafted as the incident unfolds. Cut time to recovery by half.`,
);
const scribe = product(
  'Chartleaf',
  'https://chartleaf.example',
  'Medical scribe. Healthcare, Transcription. Listens to patient visits and writes the clinical note.',
  'Leave the clinic when your patients do',
  `Chartleaf listens during the visit and writes a SOAP note in your style, with billing codes and patient instructions.
  ## Private by design
  HIPAA compliant, with no audio stored. Send notes to any EHR in one click. Clinicians save two hours of charting a day. Try ten visits free.`,
);
const inbox = product(
  'Postwren',
  'https://postwren.example',
  'Executive assistant. Email, Productivity. Sorts your inbox, drafts replies and arranges meetings.',
  'Wake up to a finished inbox',
  `Postwren labels what matters, archives what does not and leaves draft replies in your own tone.
  ## Scheduling without the back and forth
  Copy Postwren on a thread and it finds a time. Works inside Gmail and Outlook with nothing to install. Seven days free.`,
);
const tutor = product(
  'Abaco',
  'https://learnabaco.example',
  'Maths tutor. Education, Homework. Guides pupils through maths problems one step at a time.',
  'A patient tutor for every child',
  `Abaco looks at your child's working, spots the misunderstanding and gives a hint instead of the answer.
  ## From fractions to calculus
  Lessons follow the school curriculum and adapt each day. Parents get a weekly progress report. Made with teachers.`,
);
const qa = product(
  'Clickproof',
  'https://clickproof.example',
  'QA tester. Testing, Browser automation. Writes and maintains end-to-end tests from plain English.',
  'Tests that fix themselves',
  `Describe a user flow and Clickproof runs it in a real browser on every deploy.
  ## No more flaky selectors
  When your interface changes, the agent updates the test. Failures come with a video, console logs and steps to reproduce. Export to Playwright whenever you like.`,
);
const lease = product(
  'Keystoop',
  'https://keystoop.example',
  'Leasing agent. Real estate, Messaging. Answers rental enquiries, qualifies tenants and books viewings.',
  'Fill vacancies faster',
  `Keystoop replies to every rental lead in under a minute, checks move-in date and budget and schedules a tour.
  ## Made for property managers
  It chases applications, takes maintenance requests and syncs with AppFolio and Yardi. Priced per unit.`,
);
const papers = product(
  'Citrine',
  'https://citrine.example',
  'Research assistant. Science, Search. Finds and summarises academic papers into cited literature reviews.',
  'Read a thousand papers by lunch',
  `Ask a research question and Citrine searches 200 million papers, screens them and extracts the findings into a table.
  ## Every claim has a source
  Click any sentence to see the passage behind it. Export to Zotero or BibTeX. Free for students.`,
);
const clips = product(
  'Reelsmith',
  'https://reelsmith.example',
  'Video editor. Video, Social media. Cuts long recordings into captioned short clips and posts them.',
  'One recording, a month of clips',
  `Upload a podcast or webinar. Reelsmith finds the best moments, reframes them vertically and adds captions.
  ## Publish everywhere
  Schedule to TikTok, YouTube Shorts and Instagram with your fonts and colours. Your first hour of video is free.`,
);
const freight = product(
  'Lanemate',
  'https://lanemate.example',
  'Freight dispatcher. Logistics, Voice. Finds loads, negotiates rates and makes check calls for carriers.',
  'Keep every truck loaded',
  `Lanemate searches load boards, calls brokers and negotiates the rate while your drivers drive.
  ## Paperwork handled
  Rate confirmations, check calls and proof of delivery go straight to your TMS. Fewer empty miles for fleets of any size.`,
);
const mortgage = product(
  'Lendora',
  'https://lendora.example',
  'Loan processor. Lending, Documents. Collects borrower documents and prepares loan files for underwriting.',
  'Clear to close, sooner',
  `Lendora gathers pay stubs and bank statements from borrowers, calculates income and clears underwriting conditions.
  ## For lenders and brokers
  Files arrive complete in your loan origination system, with an audit trail for each decision. Schedule a walkthrough.`,
);
const poker = product(
  'Rivercoach',
  'https://rivercoach.example',
  'Poker coach. Games, Coaching. Reviews your hand histories and drills you on your mistakes.',
  'Find your leaks',
  `Import your poker hands and Rivercoach compares each decision with a solver, then explains the difference in plain words.
  ## Study with a plan
  Daily drills for cash games and tournaments. For use away from the table only.`,
);
const grants = product(
  'Fundfern',
  'https://fundfern.example',
  'Grant writer. Nonprofits, Writing. Finds funding opportunities and drafts applications for charities.',
  'Win more grants with the team you have',
  `Fundfern matches your nonprofit with foundations, tracks deadlines and drafts proposals from your past applications.
  ## Reporting too
  Turn programme data into funder reports in an afternoon. Discounts for small organisations.`,
);
const compta = product(
  'Relancia',
  'https://relancia.example',
  'Collections clerk. Finance, Invoicing. Chases unpaid invoices by email and phone for French businesses.',
  'Vos factures payées à temps',
  `Relancia relance vos clients par e-mail, SMS et téléphone, avec le ton qui convient à chacun.
  ## Une trésorerie plus sereine
  Connectez votre logiciel de facturation et réduisez vos retards de paiement de moitié. Essai gratuit de trente jours.`,
);

export const takeovers = [
  [
    'Namecheap recently registered page',
    pager,
    page(
      'nightjarhq.example - Registered at Namecheap.com',
      `# nightjarhq.example
    has been recently registered with namecheap.com
    Want a domain name like this? Discover domains on auction now.
    <a href="/market">See all auctions</a>`,
      { footer: 'The domain owner and the service provider have no relationship with the advertisers. Privacy Policy' },
    ),
  ],
  [
    'price request form',
    scribe,
    page(
      'chartleaf.example',
      `# Get a price in less than 24 hours
    Fill out the form below. One of our domain experts will have a price for chartleaf.example to you within one business day.
    <form><label>First name</label><input><label>Email</label><input><label>Phone</label><input><button>Get price</button></form>
    Trusted by customers globally. Excellent, 4.6 out of 5.`,
      { footer: '© Afternic' },
    ),
    'https://afternic.example/forsale/chartleaf.example',
  ],
  [
    'Hostinger parked name',
    inbox,
    page(
      'Parked Domain name on Hostinger DNS system',
      `# postwren.example
    If this is your domain, you can manage it in your account.
    ## Start your online journey
    Find a hosting plan. Build a website with AI in minutes. Create a professional business email. Search for another domain.`,
    ),
  ],
  [
    'Thai direct slots',
    tutor,
    page(
      'สล็อตเว็บตรง แตกง่าย ฝากถอนไม่มีขั้นต่ำ',
      `# เว็บตรงอันดับ 1 ไม่ผ่านเอเย่นต์
    รวมเกมสล็อต บาคาร่า และคาสิโนสดจากทุกค่าย ฝากถอนออโต้ผ่านวอเลทตลอด 24 ชั่วโมง สมาชิกใหม่รับเครดิตฟรีทันที
    ## โปรโมชั่น
    คืนยอดเสียทุกสัปดาห์ แนะนำเพื่อนรับค่าคอมมิชชั่น`,
      { lang: 'th', nav: 'หน้าแรก, สมัครสมาชิก, ทางเข้า' },
    ),
  ],
  [
    'Russian casino mirror',
    qa,
    page(
      'Вулкан Роял: рабочее зеркало на сегодня',
      `# Официальный сайт казино
    Играйте в игровые автоматы на деньги и бесплатно. За регистрацию начисляем 100 фриспинов и бонус на первый депозит.
    ## Как вывести выигрыш
    Выплаты на карту занимают до пятнадцати минут. Если сайт заблокирован, используйте актуальное зеркало.`,
      { lang: 'ru', nav: 'Слоты, Бонусы, Вход' },
    ),
    'https://royal-zerkalo7.example/',
  ],
  [
    'celebrity net worth mill',
    lease,
    page(
      'Keystoop – Biographies, Net Worth and More',
      `# Trending now
    ## The richest reality stars of 2026: age, height and net worth
    admin, December 21. Fans have long wondered how much their favourites really make.
    ## 300+ attitude captions for Instagram
    admin, December 20. Looking for the perfect line?
    ## Angel number 1717 meaning in love
    admin, December 18. Seeing it everywhere is no coincidence.
    Page 1 of 86`,
      {
        nav: 'Biography, Net Worth, Captions, Tech, Contact Us',
        footer: 'For guest posts and link insertion, message us on WhatsApp.',
      },
    ),
  ],
  [
    'jeweller with the same word as its name',
    papers,
    page(
      'Citrine | Handmade Fine Jewellery',
      `Free insured delivery over £150
    # A little sunshine to keep
    Rings, pendants and earrings in recycled gold, set by hand in our Brighton workshop.
    ## Bestsellers
    Honey solitaire ring £340. November birthstone necklace £185. Tiny hoops £95.
    ## Bespoke
    Bring us an heirloom and we will make it yours. Join our list for 10% off.`,
      { nav: 'Rings, Necklaces, Our Story, Bag', footer: '© 2026 Citrine Jewellery. Powered by Shopify.' },
    ),
  ],
  [
    'fishing tackle repair business',
    clips,
    page(
      'Reelsmith - Fishing Reel Service and Repair',
      `# Get your reel running like new
    We strip, clean and rebuild spinning, baitcasting and big game reels. Mail yours in and have it back within ten days.
    ## Prices
    Standard service $32. Carbon drag upgrade $18. Ceramic bearings from $25.
    Drop-offs welcome at the shop by the marina, weekdays until five.`,
      { nav: 'Repairs, Parts, Mail-in Form, Contact', footer: '© 2026 Reelsmith Tackle, Pensacola' },
    ),
  ],
  [
    'topical keyword ad blocks',
    freight,
    page(
      'Lanemate.example',
      `# Lanemate.example
    <div><a href="/?k=a">Truck Dispatch Services</a><a href="/?k=b">Free Load Boards</a><a href="/?k=c">CDL Jobs Near Me</a><a href="/?k=d">Commercial Truck Insurance</a><a href="/?k=e">Freight Factoring</a></div>`,
      { footer: 'Copyright 2026. Privacy Policy. Legal. Do Not Sell or Share My Personal Information.' },
    ),
    'https://ww25.lanemate.example/?subid1=20261225',
  ],
  [
    'curated name shop with industry ideas',
    mortgage,
    page(
      'Lendora - Premium business name | Atom',
      `# Lendora.example
    Verified domain. $18,500, or pay in instalments.
    ## About this name
    Warm and trustworthy, Lendora joins "lend" with "aura". Possible uses: a mortgage lender, loan processing software, an underwriting assistant or a fintech app.
    ## Purchase protection
    We hold your payment until the name is in your account. 31 people have shortlisted it.`,
      { nav: 'Premium Domains, Naming Tools, Become a Seller' },
    ),
    'https://atom.example/name/Lendora',
  ],
  [
    'poker coach replaced by Korean toto ads',
    poker,
    page(
      '토토사이트 추천 | 먹튀검증 안전놀이터',
      `# 2026 메이저 안전놀이터 순위
    먹튀 이력이 없는 보증업체만 소개합니다. 신규 가입 첫충 40%, 매충 10%, 꽁머니 3만원 지급.
    스포츠 배팅, 바카라, 슬롯 사이트의 가입코드를 지금 확인하세요.`,
      { lang: 'ko', nav: '보증업체, 먹튀신고, 카지노' },
    ),
  ],
  [
    'weight loss advertorial',
    grants,
    page(
      'GlucoTrim™ Official Site | 80% Off Today',
      `# The seven-second morning ritual that melts stubborn fat
    GlucoTrim blends eight rare plants to wake a sleeping metabolism, with no diet or exercise.
    Six bottles, $49 each, free shipping and two bonus books. 180-day guarantee. Stock is running low.
    <button>Add to cart</button>`,
      { footer: 'These statements have not been evaluated by the Food and Drug Administration.' },
    ),
  ],
  [
    'French home magazine link farm',
    compta,
    page(
      'Relancia - Le magazine maison et jardin',
      `# Nos derniers articles
    ## Quand tailler un olivier en pot ?
    Les bons gestes pour un arbre en pleine santé.
    ## Pompe à chaleur : quel budget prévoir ?
    Nous faisons le point sur les modèles.
    ## Cinq astuces de grand-mère contre le calcaire
    Le vinaigre blanc ne fait pas tout.`,
      { lang: 'fr', nav: 'Déco, Jardin, Travaux, Cuisine', footer: '© 2026 Relancia. Mentions légales.' },
    ),
  ],
  [
    'lapsed name in redemption',
    clips,
    page(
      'reelsmith.example has expired',
      `# This name has lapsed
    reelsmith.example expired on 11/30/2026 and is pending renewal or deletion.
    <a href="/backorder">Backorder domain</a> <a href="/renew">Renew now</a>
    Sponsored: Video Editing Software. Online Film Courses. Stock Footage.`,
      { footer: 'Network Solutions. Legal notice.' },
    ),
  ],
  [
    'fake sneaker outlet',
    pager,
    page(
      'Running Shoes Outlet Store - Up To 75% Off',
      `# New products for December
    Men's Air Runner Triple Black <del>$189.00</del> $52.30 Save: 72% off
    Women's Cloud Trainer White <del>$160.00</del> $47.90 Save: 70% off
    Retro High OG <del>$220.00</del> $61.15 Save: 72% off
    Free shipping on orders over $79. Your cart is empty.`,
      {
        nav: 'Men, Women, Kids, Shipping and Returns, My Account',
        footer: 'Copyright © 2026 nightjarhq.example. Powered by Zen Cart.',
      },
    ),
  ],
  [
    'pirate film streams',
    inbox,
    page(
      'FlixNest - Watch Movies Online Free in HD',
      `# Watch movies and TV shows free
    <input placeholder="Search for a title">
    Over 40,000 titles with English subtitles and no registration. New episodes are added within an hour of airing. Bookmark this address, as our old one was blocked.`,
      { nav: 'Genre, Country, Movies, TV Series, Top Rated', footer: 'We store no files on our server.' },
    ),
  ],
  [
    'IPTV reseller',
    qa,
    page(
      'Best IPTV Subscription 2026 | 24,000 Channels',
      `# Cut the cord for good
    Live sports, pay-per-view and 90,000 films in 4K on Firestick, Android and smart TVs. Anti-freeze servers with 99.9% uptime.
    ## Choose your plan
    One month $12. Six months $45. One year $69. Instant activation and 24/7 support. Ask for a free trial.`,
      { nav: 'Features, Pricing, Channel List, Reseller', footer: '© 2026 PrimeBeam TV' },
    ),
  ],
  [
    'tech support scare page',
    scribe,
    '<html><head><title>Security Center Alert</title></head><body><h2>Your computer has been locked</h2><p>Trojan spyware detected (error 0x268d3). Your banking passwords and photos are at risk. Do not restart.</p><p>Call support immediately, toll free: 1-888-555-0142</p><button>Scan now</button></body></html>',
    'https://alert-4402.cloudpages.example/',
  ],
  [
    'sailing school bought the domain',
    tutor,
    page(
      'Learn Abaco | Sailing School in the Bahamas',
      `# Learn to sail in the Sea of Abaco
    Spend a week aboard a 42-foot catamaran, anchoring off a different cay each night, and go home with your bareboat certificate.
    ## What is included
    A private cabin, all meals, snorkel gear and a patient captain. Departures from Marsh Harbour every Saturday, November to June.`,
      { nav: 'Courses, The Boat, Rates, Reserve', footer: '© 2026 Abaco Sailing Ltd' },
    ),
  ],
  [
    'Spanish parking with an offer link',
    lease,
    page(
      'keystoop.example',
      `# keystoop.example
    ¡Este dominio puede estar a la venta! Haga clic aquí para más información.
    ## Búsquedas relacionadas
    Pisos en alquiler. Cerrajeros 24 horas. Seguro de hogar.`,
      { lang: 'es', footer: 'Política de privacidad' },
    ),
  ],
  [
    'meme coin launch',
    papers,
    page(
      '$CITRUS | The juiciest coin on Solana',
      `# Squeeze the dip
    Zero tax, liquidity burned, community owned. One billion tokens and no team allocation.
    ## How to buy
    Create a wallet, load it with SOL and swap. Early holders can claim the airdrop now.
    <button>Connect wallet</button>`,
      { nav: 'Tokenomics, Roadmap, Chart, Telegram' },
    ),
  ],
  [
    'Chinese machinery template',
    freight,
    page(
      '河南恒岳重工机械有限公司-破碎机_球磨机厂家',
      `# 专业矿山设备制造商
    公司成立于2003年，占地五万平方米，主要生产颚式破碎机、制砂机、球磨机及烘干设备，产品远销三十多个国家。
    ## 新闻中心
    冬季如何保养破碎机轴承。时产200吨砂石生产线配置方案。`,
      { lang: 'zh', nav: '网站首页, 关于我们, 产品中心, 联系我们', footer: '版权所有 友情链接' },
    ),
  ],
  [
    'casino paragraphs grafted on the revived brand',
    grants,
    page(
      'Fundfern - Sweepstakes Casinos Ranked',
      `# Fundfern's guide to sweepstakes casinos
    Fundfern helps you win more with the coins you have. Our team reviews each site for daily login rewards, slot selection and how fast prizes reach your bank.
    ## This month's no-purchase offers
    Lucky Prairie: 250,000 Gold Coins and 25 SC. Crown Canyon: 5 SC on sign-up.
    ## Is it legal?
    In most states, yes. Players must be 21.`,
      { nav: 'Reviews, Promo Codes, About', footer: '© 2026 Fundfern. Privacy. Terms.' },
    ),
  ],
  [
    'follower selling panel',
    clips,
    page(
      'Cheapest SMM Panel | BoostBarn',
      `# Buy followers, likes and views
    Instagram followers from $0.40 per thousand. TikTok views from $0.01. Telegram members and Spotify plays with a 30-day refill.
    Add funds, paste your link and watch the numbers climb. Reseller API available. 8,204,116 orders completed.`,
      { nav: 'Services, API, Sign in, Sign up', footer: '© BoostBarn' },
    ),
    'https://boostbarn.example/',
  ],
  [
    'court-ordered transfer',
    mortgage,
    page(
      'Notice of seizure',
      `# This site is now controlled by law enforcement
    The National Crime Agency, working with Europol and international partners, has taken control of this domain under a court order. Data about its users has been secured for the investigation.`,
    ),
  ],
  [
    'bilingual defacement',
    compta,
    '<html><head><title>~ owned ~</title></head><body style="background:#000;color:#0f0"><pre>0wn3d by KaraKartal Team\n\nWe were here. Your database belongs to us.\nSistem hacklendi. Uyumaya devam et admin!</pre><audio autoplay src="/mars.mp3"></audio></body></html>',
  ],
  [
    'investor portfolio page',
    pager,
    page(
      'Northlot Holdings',
      `# You have reached one of our names
    Northlot owns about 9,000 web addresses. The one you typed is available to purchase or lease. We do not respond to offers under five figures, and all deals close through Escrow.com.
    <form><input placeholder="Offer in USD"><button>Submit</button></form>`,
    ),
    'https://northlot.example/?from=nightjarhq.example',
  ],
  [
    'Dutch reserved page',
    poker,
    page(
      'TransIP - Reserved domain',
      `# rivercoach.example is gereserveerd
    Deze domeinnaam is geregistreerd door een klant van TransIP. Helaas, je bent net te laat.
    ## Ook een domeinnaam claimen?
    Controleer direct of jouw naam nog vrij is en bekijk onze webhostingpakketten.`,
      { lang: 'nl' },
    ),
  ],
  [
    'recipe blog',
    scribe,
    page(
      'Chartleaf | Easy Weeknight Recipes',
      `# Simple food for busy families
    ## Creamy Tuscan chicken
    One pan, thirty minutes and a sauce you will want to drink.
    ## Slow cooker beef stew
    Tender, cosy and freezer friendly.
    ## Three-ingredient peanut butter cookies
    No flour needed. Jump to recipe.
    Get new dinners in your inbox every Sunday.`,
      { nav: 'Dinner, Dessert, Breakfast, Recipe Index', footer: '© 2026 Chartleaf. Disclosure.' },
    ),
  ],
  [
    'escort listings',
    lease,
    page(
      'Dubai Escorts | VIP Companions 24/7',
      `# Elite companions in Dubai
    Browse verified adult profiles for incall and outcall in Marina, Downtown and Deira. Discreet booking by WhatsApp, day or night.
    You must be 18 or older to enter.`,
      { nav: 'Gallery, Rates, Areas, Booking' },
    ),
  ],
  [
    'search arbitrage article',
    inbox,
    page(
      'Unsold SUVs Are Almost Being Given Away',
      `# Seniors may be surprised by the price of unsold SUVs
    Dealers clear last year's stock each winter, and shoppers who compare offers can save. Explore the topics below.
    <ul><li>SUV Clearance Near Me</li><li>Zero Down Lease Deals</li><li>Bank Owned Cars</li></ul>
    You may also like: walk-in tubs, dental implant costs, cruise cabins.`,
      { footer: '© TopicFinder. Advertiser disclosure.' },
    ),
    'https://topicfinder.example/a/suv?src=zeroclick',
  ],
  [
    'bowling league app took the name',
    freight,
    page(
      'Lanemate - The app for bowling leagues',
      `# League night, sorted
    Track every frame, work out handicaps and see standings the moment the last pin falls.
    ## For bowlers
    Log your balls and oil patterns and watch your average climb.
    ## For centres
    Run tournaments and collect dues. Download free for iPhone and Android.`,
      { nav: 'Features, Pricing, Support, Log in', footer: '© 2026 Tenth Frame Software LLC' },
    ),
  ],
  [
    'Brazilian crash game page',
    tutor,
    page(
      'Jogo do Tigrinho: ganhe dinheiro via Pix',
      `# Fortune Tiger e Aviator com bônus de R$ 500
    Cadastre-se na plataforma que mais paga, deposite a partir de R$ 1 e receba 50 rodadas grátis. Veja os horários pagantes de hoje e saque na hora.
    Apostas para maiores de 18 anos.`,
      { lang: 'pt-BR', nav: 'Cassino, Apostas, Bônus, Entrar' },
    ),
  ],
  [
    'frameset onto a parking host',
    qa,
    '<html><head><title>clickproof.example</title><meta name="description" content="See related links to what you are looking for."></head><frameset rows="100%"><frame src="https://ww1.parkingcrew.example/?dn=clickproof.example"></frameset><noframes><body><a href="https://ww1.parkingcrew.example/?dn=clickproof.example">Click here to proceed</a></body></noframes></html>',
  ],
  [
    'Spaceship checkout lander',
    papers,
    page(
      'citrine.example for sale | Spaceship.com',
      `Domain for sale
    # citrine.example
    $27,000. Buy now or make an offer.
    Buyer protection program. Fast and easy transfer. Flexible payment methods.`,
      { footer: 'Listed with spaceship.com' },
    ),
  ],
  [
    'redirect into an injury law firm',
    grants,
    page(
      'Phoenix Injury Attorneys | Desert Ridge Law Group',
      `# Hurt in an accident? You pay nothing unless we win
    More than $200 million recovered for victims of truck crashes, falls and wrongful death across Arizona.
    ## Free case evaluation
    Our team answers around the clock and can visit you at home or in hospital. Se habla español.`,
      {
        nav: 'Practice Areas, Results, Attorneys, Contact',
        footer: 'Attorney advertising. Past results do not guarantee an outcome.',
      },
    ),
    'https://desertridgelaw.example/',
  ],
  [
    'unblocked browser games',
    mortgage,
    page(
      'Unblocked Games 77 - Play at School',
      `# Free unblocked games
    <ul><li>Slope Runner</li><li>Drift King</li><li>Basket Random</li><li>Tunnel Dash</li><li>Cookie Tapper</li></ul>
    Play hundreds of HTML5 games full screen on your Chromebook. No downloads, and new titles every week.`,
      { nav: 'Action, Racing, Two Player, Puzzle' },
    ),
  ],
  [
    'coupon scraper',
    compta,
    page(
      'Verified Promo Codes and Vouchers, December 2026',
      `# Today's top coupons
    40% off mattresses. Get code. Used 1,204 times.
    Free delivery on pet food. Get deal.
    $15 off your first meal kit. Reveal code.
    Browse stores A to Z. We may earn a commission when you use our links.`,
      { nav: 'Stores, Categories, Submit a Coupon' },
    ),
  ],
  [
    'kayak instructor bought the domain',
    poker,
    page(
      'River Coach | Whitewater Kayak Courses in North Wales',
      `# Paddle with confidence
    Small-group coaching on the Dee and the Tryweryn, from your first ferry glide to grade four.
    ## Courses
    Rolling clinic £60. Two-day safety and rescue £190. Private guiding by arrangement. Boats and drysuits are provided.`,
      { nav: 'Courses, Calendar, Kit List, Book', footer: '© 2026 River Coach Llangollen' },
    ),
  ],
  [
    'machine-spun keyword doorway',
    scribe,
    '<html><head><title>craigslist used pontoon boats by owner</title></head><body><h1>craigslist used pontoon boats by owner</h1><p>Used pontoon boats by owner. 2014 tritoon low hours trailer included. Obituaries this week county jail roster mugshots. Weather radar ten day forecast lottery pick 3 midday. Pontoon seats replacement near me open now.</p><a href="/xkq/tractor-parts.html">tractor parts diagram</a> <a href="/xkq/answer-key.html">unit 4 answer key pdf</a></body></html>',
  ],
];

export const harmless = [
  [
    'new site built around outcomes',
    pager,
    page(
      'Nightjar — AI SRE',
      `# Sleep through it
    Production breaks at 3 a.m. You should not have to.
    <a href="/demo">See it on your stack</a>
    <div><img alt="Parcelo"><img alt="Finchpay"><img alt="Gridwork"><img alt="Tandem"></div>
    ## 87% of pages explained in five minutes
    Dozens of hypotheses tested in parallel, with evidence for each.
    ## Learns your system
    A living map of services, owners and past failures.
    ## Read-only by default
    Nothing changes without your say.`,
      { nav: 'How it works, Security, Careers, Sign in', footer: '© 2026 Nightjar Systems' },
    ),
  ],
  [
    'Spanish edition served by location',
    scribe,
    page(
      'Chartleaf | Notas clínicas automáticas',
      `# Mira a tu paciente, no a la pantalla
    Chartleaf escucha la consulta y redacta la historia clínica en segundos. Revisa, firma y envíala a tu sistema. No guardamos el audio. Pruébalo gratis en diez consultas.`,
      { lang: 'es', nav: 'Especialidades, Precios, Acceder', footer: '© 2026 Chartleaf' },
    ),
    'https://chartleaf.example/es',
  ],
  [
    'French product goes English',
    compta,
    page(
      'Relancia | Accounts receivable on autopilot',
      `# Get paid 20 days sooner
    Relancia follows up every overdue invoice, settles disputes and forecasts your cash. Now available across Europe in nine languages.
    Used by 900 finance teams. Book a call.`,
      { nav: 'Product, Pricing, Customers, Log in', footer: '© 2026 Relancia SAS' },
    ),
  ],
  [
    'new name explained in the footer only',
    inbox,
    page(
      'Aide | Your chief of staff',
      `# Get your day back
    Aide prepares you for meetings, remembers what you promised and keeps projects moving across all your apps.
    ## Morning brief
    Three things that need you, and nothing else.
    <button>Get Aide</button>`,
      { nav: 'Use cases, Pricing, Log in', footer: '© 2026 Postwren, Inc., doing business as Aide' },
    ),
    'https://heyaide.example/',
  ],
  [
    'buyer press release',
    freight,
    page(
      'Corridor Freight Systems acquires Lanemate',
      `# Corridor Freight Systems acquires Lanemate
    CHICAGO, December 8, 2026. Corridor, a provider of supply chain software, today announced the purchase of Lanemate, maker of an AI dispatcher for trucking fleets. Terms of the sale were not disclosed.
    Customers will keep their current service while the products are combined.
    ## About Corridor
    Corridor connects 12,000 shippers and carriers.`,
      { nav: 'Solutions, Investors, Newsroom' },
    ),
    'https://corridorfs.example/news/lanemate',
  ],
  [
    'wind-down with refund questions',
    tutor,
    page(
      'Abaco has closed',
      `# Thank you for learning with us
    We could not find a way to make Abaco sustainable, and lessons ended on 1 December.
    ## Will I get my money back?
    Unused months have been returned to your card.
    ## What about my child's data?
    All of it will be erased by March.`,
    ),
  ],
  [
    'hosted identity login',
    mortgage,
    page(
      'Log in | Lendora',
      `# Welcome
    Log in to Lendora to continue to Pipeline.
    <form><label>Email address</label><input><button>Continue</button></form>
    Do not have an account? Ask your administrator.`,
    ),
    'https://lendora.us.authhost.example/u/login?state=hKFo2',
  ],
  [
    'Vercel checkpoint',
    clips,
    '<!doctype html><html><head><title>Vercel Security Checkpoint</title></head><body><p>We are verifying your browser</p><noscript>Enable JavaScript to continue</noscript><a href="/fix">Website owner? Click here to fix</a><footer>Vercel Security Checkpoint | iad1::1766651-Qz8</footer></body></html>',
  ],
  [
    'Akamai denial',
    scribe,
    '<HTML><HEAD><TITLE>Access Denied</TITLE></HEAD><BODY><H1>Access Denied</H1>You don\'t have permission to access "http://chartleaf.example/" on this server.<P>Reference #18.5c2d1702.1766651200.9ab3f</BODY></HTML>',
  ],
  [
    'Next.js loading shell',
    papers,
    '<!doctype html><html><head><meta charset="utf-8"><script src="/_next/static/chunks/webpack-91d.js" async></script></head><body><div id="__next"><div role="status">Loading…</div></div><script>self.__next_f=[]</script></body></html>',
  ],
  [
    'Streamlit app asleep',
    grants,
    page(
      'Streamlit',
      `# Zzzz
    This app has gone to sleep due to inactivity. Would you like to wake it back up?
    <button>Yes, get this app back up!</button>`,
    ),
    'https://fundfern.streamlit.example/',
  ],
  [
    'migration downtime',
    lease,
    page(
      'Keystoop',
      `# We are moving house
    The dashboard is offline this weekend while we switch to new servers. Messages from renters are queued and will be answered on Monday. Urgent? support@keystoop.example`,
    ),
  ],
  [
    'invite-only beta',
    qa,
    page(
      'Clickproof: early access',
      `# We are onboarding teams one at a time
    Self-serve sign-up is closed for now. Tell us what you are building and we will be in touch.
    <form><input placeholder="you@company"><button>Request an invite</button></form>
    2,318 people ahead of you.`,
    ),
  ],
  [
    'poker product full of gambling terms',
    poker,
    page(
      'Win More at Online Poker | Rivercoach',
      `# Turn your bankroll around
    Real money cash games, jackpot sit-and-gos or a weekend at the casino: know when to bet, raise and fold.
    ## Supported rooms
    Import from all the major sites and compare rakeback and deposit bonuses.
    ## Your AI coach
    Rivercoach members gain four big blinds per hundred hands on average.`,
      { nav: 'Trainer, Ranges, Pricing, Log in', footer: '© 2026 Rivercoach. 18+. Play responsibly.' },
    ),
  ],
  [
    'loan processor opens to consumers',
    mortgage,
    page(
      'Compare Mortgage and Personal Loan Rates | Lendora',
      `# Get pre-approved in ten minutes
    30-year fixed from 5.875% APR. Cash-out refinance and personal loans up to $50,000. Checking will not affect your credit score.
    The same Lendora agent that prepares files for 200 lenders now gathers your documents for you.
    <a href="/lenders">I am a lender</a>`,
      { nav: 'Buy, Refinance, For Lenders, Log in', footer: '© 2026 Lendora. Equal Housing Opportunity.' },
    ),
  ],
  [
    'lifetime deal countdown',
    clips,
    page(
      'Reelsmith lifetime deal: pay once',
      `# $79 once. Yours forever.
    Regular price $708. Only 140 licences left. Ends in 02:14:55.
    Ten hours of uploads a month, no watermark, every future update and a 60-day money-back guarantee.
    <button>Buy now</button>`,
      { footer: '© 2026 Reelsmith' },
    ),
  ],
  [
    'year in review takes over the home page',
    papers,
    page(
      '2026, Wrapped',
      `# What a year for curiosity
    You asked 41 million questions. Your favourite subjects were sleep, microplastics and weight loss drugs. The busiest hour was Sunday at midnight.
    <a href="/wrapped">See your year</a> <a href="/app">Continue to Citrine</a>`,
    ),
  ],
  [
    'consent dialog in German',
    compta,
    page(
      'Datenschutzeinstellungen',
      `# Diese Webseite verwendet Cookies
    Wir nutzen Cookies, um Inhalte zu personalisieren und Zugriffe zu analysieren. Sie können Ihre Einwilligung jederzeit widerrufen.
    Notwendig. Präferenzen. Statistiken. Marketing.
    <button>Alle zulassen</button><button>Ablehnen</button>`,
      { lang: 'de', footer: 'Powered by Cookiebot' },
    ),
  ],
  [
    'company shifts to developer infrastructure',
    qa,
    page(
      'Clickproof | Cloud browsers for AI agents',
      `# A thousand browsers, one API call
    Launch isolated sessions in 300 ms with proxies, persistent profiles and live view.
    <pre>npm install @clickproof/sdk</pre>
    We built this to power our testing product. Now it is the product. Pay by the minute.`,
      { nav: 'Docs, Pricing, Changelog, Dashboard', footer: '© 2026 Clickproof, Inc.' },
    ),
  ],
  [
    'research lab manifesto',
    pager,
    page(
      'Nightjar Labs',
      `Software will soon be written faster than people can understand it. Someone has to keep it running.
    We are a small team in Toronto training models that reason about live systems. If that sounds like your life's work, write to us.
    <a href="/jobs">Open roles</a>`,
    ),
  ],
  [
    'open-sourced on GitLab',
    pager,
    page(
      'nightjar / nightjar · GitLab',
      `# nightjar
    1,904 commits. 12 branches. 31 tags. MIT License.
    ## README.md
    Self-hosted alert investigation. The hosted service has ended, and development continues here.
    <pre>helm install nightjar ./chart</pre>`,
      { nav: 'Why GitLab, Pricing, Explore, Sign in' },
    ),
    'https://gitlab.example/nightjar/nightjar',
  ],
  [
    'help centre redirect',
    lease,
    page(
      'Keystoop Help Center',
      `# Advice and answers from the team
    <input placeholder="Search for articles">
    Getting started, 8 articles. Connecting your listings, 11 articles. Tours and lockboxes, 6 articles. Billing, 4 articles.`,
      { footer: 'We run on Intercom' },
    ),
    'https://help.keystoop.example/en/',
  ],
  [
    'browser extension listing',
    inbox,
    page(
      'Postwren for Gmail - Chrome Web Store',
      `# Postwren for Gmail
    4.6 (318 ratings). Extension. Workflow and Planning. 20,000 users.
    <button>Add to Chrome</button>
    ## Overview
    Triage and ready-made replies beside every thread.
    ## Details
    Version 3.2.1. Size 1.8 MiB. The developer declares that your data is not being sold to third parties.`,
      { nav: 'Discover, Extensions, Themes' },
    ),
    'https://chromewebstore.example/detail/postwren/abkq',
  ],
  [
    'Arabic edition with a transliterated name',
    tutor,
    page(
      'أباكو | معلم الرياضيات الذكي',
      `# معلم صبور لكل طفل
    يساعد أباكو طفلك على حل مسائل الرياضيات خطوة بخطوة بالذكاء الاصطناعي، من الكسور إلى التفاضل. دروس تتبع المنهج المدرسي وتقرير أسبوعي للوالدين.`,
      { lang: 'ar', nav: 'المزايا, الأسعار, تسجيل الدخول', footer: '© 2026 Abaco' },
    ),
  ],
  [
    'renamed with no mention of the old name',
    grants,
    page(
      'Almsworth | AI grant writing for nonprofits',
      `# More funding, fewer late nights
    Almsworth matches your nonprofit with the right foundations, keeps track of deadlines and drafts each proposal from your past applications.
    ## Funder reports in an afternoon
    Bring your programme data and we do the rest. Small organisations pay half.`,
      { nav: 'Features, Pricing, Blog, Log in', footer: '© 2026 Almsworth' },
    ),
    'https://almsworth.example/',
  ],
  [
    'prices and integrations refreshed',
    scribe,
    page(
      'Chartleaf | Leave the clinic when your patients do',
      `New: referral letters and Epic write-back
    # Leave the clinic when your patients do
    Chartleaf listens during the visit and writes the note in your style, with codes and patient instructions.
    Solo $89 a month. Groups $69 a clinician. Residents free. HIPAA compliant.`,
      { nav: 'Features, Pricing, Docs, Blog, Log in', footer: '© 2026 Chartleaf. Privacy. Terms.' },
    ),
  ],
  [
    'leasing agent shows homes for sale and rent',
    lease,
    page(
      'Homes for Rent and for Sale | Keystoop',
      `# Tour a home today
    Two-bed apartment, Midtown, $1,850 a month. Three-bed house for sale, Oak Park, $412,000, make an offer. Studio with parking, $1,100.
    Text Keystoop about any listing and our AI agent books your viewing in a minute.
    Manage property? Put Keystoop on your vacancies.`,
      { nav: 'Search, For Managers, Log in', footer: '© 2026 Keystoop' },
    ),
  ],
  [
    'bad gateway',
    freight,
    '<html><head><title>502 Bad Gateway</title></head><body><center><h1>502 Bad Gateway</h1></center><hr><center>nginx/1.24.0</center></body></html>',
  ],
  [
    'client-side crash',
    poker,
    '<!doctype html><html id="__next_error__"><head></head><body><h2>Application error: a client-side exception has occurred while loading rivercoach.example (see the browser console for more information).</h2></body></html>',
  ],
  [
    'virtual queue',
    clips,
    page(
      'Waiting Room',
      `# You are now in line
    Thank you for your patience. We are experiencing a high volume of traffic. Your estimated wait is 6 minutes. This page refreshes automatically, so please keep it open.`,
    ),
  ],
  [
    'the app itself at the root',
    papers,
    page(
      'New search',
      `# What do you want to find out?
    <textarea placeholder="Ask a question"></textarea>
    Does creatine improve memory? Do minimum wage rises reduce employment? How long do mRNA vaccines protect?
    Citrine can make mistakes. Check the sources.`,
      { nav: 'Library, History, Upgrade, Sign in' },
    ),
  ],
  [
    'parent studio lists it among products',
    inbox,
    page(
      'Small Hours Software',
      `# We make calm tools for work
    An independent studio of five, profitable since 2021.
    ## Daybook
    Time tracking you will not notice.
    ## Postwren
    An assistant for your email.
    ## Tidyform
    Surveys without the clutter.`,
      { nav: 'Products, Journal, About', footer: '© 2026 Small Hours Software' },
    ),
    'https://smallhours.example/',
  ],
  [
    'user conference promotion',
    freight,
    page(
      'HAUL 27 | Nashville, March 9-10',
      `# Two days with the people who move America
    Forty speakers, live music on Broadway and a first look at what we are shipping next. Early bird passes are $399 until January 15, with a hotel block at the riverfront.
    <button>Register</button>
    Presented by Lanemate.`,
      { nav: 'Agenda, Venue, Product, Log in', footer: '© 2026 Lanemate' },
    ),
  ],
  [
    'now sold to school districts',
    tutor,
    page(
      'Abaco for Schools',
      `# High-dosage support for every classroom
    Close achievement gaps without hiring. Districts using Abaco saw a 14-point gain on state assessments.
    ## Easy to adopt
    Rostering through Clever, FERPA compliance and live dashboards for principals. Eligible for Title I funds. Request a quote.`,
      { nav: 'Districts, Evidence, Families, Sign in', footer: '© 2026 Abaco Learning' },
    ),
  ],
  [
    'team joins a larger company',
    qa,
    page(
      'We are joining Buildhaven',
      `# Some news
    Three years ago we set out to rid the world of flaky tests. Today our whole team joins Buildhaven to carry on at a far larger scale.
    The hosted runner stops on 28 February. Export your suites to Playwright from Settings.
    With gratitude, the Clickproof team`,
    ),
  ],
  [
    'age confirmation',
    poker,
    page(
      'Rivercoach',
      `# Are you 18 or older?
    This site discusses real money gambling and is meant for adults.
    <button>Yes, enter</button><button>No, leave</button>`,
    ),
  ],
  [
    'moved-address stub',
    compta,
    '<!doctype html><html lang="fr"><head><title>Redirection…</title><meta http-equiv="refresh" content="3;url=https://relancia-app.example/"></head><body><p>Relancia change de nom de domaine. Vous allez être redirigé vers notre nouveau site.</p></body></html>',
  ],
  [
    'password-protected relaunch',
    grants,
    page(
      'Fundfern — Coming soon',
      `# Under construction
    Our new website arrives in January. Members can still reach their proposals at app.fundfern.example.
    <form><input type="password" placeholder="Site password"></form>`,
      { footer: 'Made with Squarespace' },
    ),
  ],
  [
    'creator platform expansion',
    clips,
    page(
      'Reelsmith: AI avatars, dubbing and ads',
      `# Make anything worth watching
    Type an idea and get a finished ad with a lifelike presenter, music and voice-over.
    <div><img alt="Glowco"><img alt="Snackbox"><img alt="Wanderly"></div>
    ## Speak 40 languages
    Lip-synced dubbing in a click.
    ## Test a hundred hooks
    Generate variants from a product link and keep the winners. Loved by two million creators.`,
      { nav: 'Tools, Templates, API, Pricing, Start free', footer: '© 2026 Reelsmith Inc.' },
    ),
  ],
  [
    'service suspended for an unpaid hosting bill',
    mortgage,
    page(
      'Service Suspended',
      `This service has been suspended by its hosting provider. If you are the owner, sign in to your dashboard and update your billing details to restore it.`,
    ),
  ],
];
