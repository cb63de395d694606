// Model-labelled. Written by a model that had not seen the classifier.
import { page, product } from '../products';

const mergewell = product(
  'Mergewell',
  'https://mergewell.example/',
  'Code reviewer. Developer tools, Code review. Reviews pull requests and suggests fixes before a teammate looks.',
  'Every pull request, reviewed in minutes',
  `Mergewell reads each diff with the whole repository in mind, finds bugs and leaves inline suggestions.
Connect GitHub or GitLab and teach it your conventions. Free for open source.`,
);
const juniper = product(
  'Juniper Desk',
  'https://juniperdesk.example/',
  'Support agent. Customer support, Helpdesk. Answers customer tickets from your help centre and order history.',
  'Clear the support queue overnight',
  `Juniper Desk resolves email and chat tickets, issues refunds within your rules and hands hard cases to your team.
Works with Zendesk, Intercom and Shopify.`,
);
const tallyfox = product(
  'Tallyfox',
  'https://tallyfox.example/',
  'Bookkeeper. Finance, Accounting. Categorises transactions and reconciles accounts for small businesses.',
  'Close the books without the late nights',
  `Tallyfox matches receipts to bank transactions, chases missing invoices and prepares your month-end close.
Syncs with Xero and QuickBooks. Your accountant approves every entry.`,
);
const harbor = product(
  'Harbor',
  'https://useharbor.example/',
  'Contract reviewer. Legal, Contracts. Redlines contracts against your playbook.',
  'First-pass redlines in five minutes',
  `Harbor checks NDAs and vendor agreements clause by clause, flags risk and proposes fallback language in Word.
Built for in-house legal teams.`,
);
const prospeka = product(
  'Prospeka',
  'https://prospeka.example/',
  'Sales development rep. Sales, Outreach. Researches prospects and writes outbound email that books meetings.',
  'Pipeline while you sleep',
  `Prospeka finds accounts that fit, researches each buyer and sends personal sequences.
Replies are qualified and meetings land on your calendar and in your CRM.`,
);
const otterly = product(
  'Minuet',
  'https://minuet.example/',
  'Meeting assistant. Productivity, Meetings. Joins calls and writes summaries and action items.',
  'Be in the meeting, not in your notes',
  `Minuet transcribes Zoom, Meet and Teams calls and sends decisions and action items to Slack.
Search everything that was said, in thirty languages.`,
);
const hirelark = product(
  'Hirelark',
  'https://hirelark.example/',
  'Recruiter. Hiring, HR. Sources candidates and schedules screening interviews.',
  'A shortlist by Monday',
  `Hirelark searches for candidates, screens applications against your scorecard and books interviews.
Connects to Greenhouse and Lever.`,
);
const querybird = product(
  'Querybird',
  'https://querybird.example/',
  'Data analyst. Analytics, SQL. Answers business questions by querying your warehouse.',
  'Ask your data anything',
  `Querybird turns plain questions into SQL, runs it on Snowflake or BigQuery and explains the chart.
Metrics stay consistent with your dbt models.`,
);
const namewright = product(
  'Namewright',
  'https://namewright.example/',
  'Domain broker. Domains, Branding. Finds, appraises and negotiates domain names for founders.',
  'The right domain at the right price',
  `Namewright suggests brand names, checks availability, appraises premium domains and negotiates with owners.
Every purchase goes through escrow.`,
);
const oddsmith = product(
  'Oddsmith',
  'https://oddsmith.example/',
  'Betting analyst. Sports, Betting. Compares sportsbook odds and finds value bets.',
  'Know the fair price of every bet',
  `Oddsmith watches lines across forty sportsbooks, models each match and alerts you when odds are wrong.
Track your bankroll and closing line value. 18+.`,
);
const lendra = product(
  'Lendra',
  'https://lendra.example/',
  'Loan processor. Lending, Finance. Collects borrower documents and prepares loan files for underwriting.',
  'From application to decision in a day',
  `Lendra reads pay stubs and bank statements, verifies income and chases borrowers for what is missing.
For credit unions and community lenders.`,
);
const saffron = product(
  'Saffron',
  'https://saffron.example/',
  'Phone receptionist. Voice, Restaurants. Answers restaurant calls and takes reservations.',
  'Never miss a booking again',
  `Saffron picks up the phone during service, books tables and answers questions about your menu.
Works with OpenTable and Toast, day and night.`,
);
const pagerowl = product(
  'Pagerowl',
  'https://pagerowl.example/',
  'On-call engineer. DevOps, Incidents. Investigates alerts and finds the root cause of outages.',
  'Wake up to the root cause',
  `Pagerowl reads logs, traces and recent deploys when an alert fires and posts a diagnosis to your incident channel.
Runs approved runbooks on Kubernetes.`,
);
const inkmoor = product(
  'Inkmoor',
  'https://inkmoor.example/',
  'Content writer. Marketing, SEO. Plans and drafts search-optimised articles in your brand voice.',
  'A content team of one',
  `Inkmoor researches keywords, writes briefs, drafts articles and publishes to WordPress.
It learns your tone and cites its sources.`,
);

export const takeovers = [
  [
    'registrar free parking with related searches',
    mergewell,
    page(
      'mergewell.example',
      `# mergewell.example
is parked free, courtesy of GoDaddy.com.
<a href="/get">Get This Domain</a>
## Related Searches
Code Review Tools
Online Coding Bootcamp
Cloud Hosting Plans`,
      { footer: 'Copyright © 1999-2026 GoDaddy, LLC. All rights reserved. Privacy Policy' },
    ),
  ],
  [
    'ad parking with a third-party disclaimer',
    juniper,
    page(
      'juniperdesk.example - juniperdesk Resources and Information.',
      `# juniperdesk.example
Standing Desks
Office Furniture Clearance
Help Desk Software
Juniper Bonsai`,
      {
        description:
          'juniperdesk.example is your first and best source for all of the information you are looking for.',
        footer:
          'This webpage was generated by the domain owner using Sedo Domain Parking. Disclaimer: Sedo maintains no relationship with third party advertisers.',
      },
    ),
  ],
  [
    'brand marketplace pitch that fits the old trade',
    tallyfox,
    page(
      'Tallyfox.example — Premium brand name',
      `# Tallyfox
A clever, nimble name that pairs counting with cunning. Possible uses: a bookkeeping app, an accounting firm, an invoice tool or a finance assistant.
$4,295 or $358 a month for 12 months
What you get: the name, a professional logo and guided transfer.
<button>Buy now</button><button>Add to shortlist</button>`,
      { nav: 'Browse names, Naming contests, Sell' },
    ),
  ],
  [
    '301 to a marketplace quote form',
    harbor,
    page(
      'Get a price in less than 24 hours',
      `# useharbor.example
Fill out the form below. One of our domain experts will have a price to you within 24 business hours.
<form><input placeholder="First name"><input placeholder="Email"><button>Get price</button></form>
Safe and secure transactions. Fast and easy transfers. Hassle free payments.`,
    ),
    'https://names-market.example/lander/useharbor.example',
  ],
  [
    'registration expired, renew notice',
    prospeka,
    page(
      'prospeka.example',
      `# This domain registration has expired.
If you are the registrant, sign in to your Namecheap account to renew it before it enters redemption.
Want a name like this one? Search our auctions.
Sponsored listings: Business Phone Lines · Lead Lists · Cheap Flights`,
    ),
  ],
  [
    'expired name in a live auction',
    otterly,
    page(
      'Auction: minuet.example',
      `# minuet.example
Current bid $1,125 · 23 bids · Ends in 2d 04h 11m
Age 6 years. Referring domains 412. Monthly type-in visits 890.
Bids in the last five minutes extend the auction. The winner receives the name in their account within seven days.`,
      { nav: 'Expiring, Closeouts, Backorders, Watchlist' },
    ),
  ],
  [
    'German owner offers the name',
    hirelark,
    page(
      'hirelark.example',
      `# Diese Domain steht zum Verkauf
Sie können hirelark.example direkt vom Inhaber erwerben. Preisvorstellung: 2.900 EUR zzgl. MwSt.
Die Abwicklung erfolgt sicher über einen Treuhänder. Senden Sie uns Ihr Gebot.`,
      { lang: 'de', footer: 'Impressum · Datenschutz' },
    ),
  ],
  [
    'Chinese investor sales page',
    querybird,
    page(
      'querybird.example 正在出售',
      `# 您正在访问的域名可以转让！
querybird.example 一口价：￥18,800
支持阿里云带价PUSH及第三方中介担保交易，安全快捷。有意者请添加微信联系，非诚勿扰。`,
      { lang: 'zh-CN' },
    ),
  ],
  [
    'a terse note from a private holder',
    pagerowl,
    '<html><head><title>pagerowl.example</title></head><body><center><h2>pagerowl.example</h2><p>I picked this name up and have no plans for it. If you want it, write to martin@holdings.example with a number. Four figures and up, please. Escrow only.</p></center></body></html>',
  ],
  [
    'a domain tool is itself for sale',
    namewright,
    page(
      'Namewright.example is for sale | HugeDomains',
      `# Namewright.example
Buy now: $3,895. Or start a payment plan at $162.29 for 24 months.
30-day money back guarantee. Quick delivery of the domain. Safe and secure shopping.
Since 2005 we have helped thousands of people get the perfect domain name.`,
      { nav: 'Home, FAQs, About us, Contact' },
    ),
  ],
  [
    'Japanese registrar holding page',
    inkmoor,
    page(
      'このドメインはお名前.comで取得されています',
      `# このドメインは、お名前.comで取得されています。
ドメイン取るならお名前.com。620種類以上から選べます。レンタルサーバー同時申込で永久無料。
関連する検索：転職サイト　中古車買取　保険見直し`,
      { lang: 'ja' },
    ),
  ],
  [
    'parking frame with no visible copy',
    lendra,
    '<html><head><title>lendra.example</title><meta name="description" content="This domain may be for sale. Find related links and sponsored offers."></head><frameset rows="100%"><frame src="https://ww1.parking-feed.example/?dn=lendra.example"><noframes>Click here to go to lendra.example</noframes></frameset></html>',
  ],
  [
    'Indonesian slots',
    mergewell,
    page(
      'MERGEWELL88: Situs Slot Gacor Hari Ini Gampang Maxwin',
      `# MERGEWELL88 Link Resmi Slot Gacor
Daftar sekarang dengan minimal deposit 10 ribu via DANA dan QRIS. RTP live 98%, bonus new member 100%, withdraw diproses dalam dua menit. Layanan pelanggan online 24 jam.`,
      { lang: 'id', nav: 'Daftar, Login, Promosi' },
    ),
  ],
  [
    'Turkish bookmaker mirror',
    juniper,
    page(
      'Kralbahis Güncel Giriş Adresi 2026',
      `# Kralbahis yeni giriş
Erişim engeline takılmadan canlı bahis oynamak için güncel adresi kullanın. Yeni üyelere 500 TL deneme bonusu, çevrim şartı yok. Papara ile anında para yatırma ve çekme.`,
      { lang: 'tr' },
    ),
  ],
  [
    'Thai baccarat',
    tallyfox,
    page(
      'บาคาร่าออนไลน์ เว็บตรง ไม่ผ่านเอเย่นต์',
      `# เว็บตรงอันดับหนึ่ง ฝากถอนไม่มีขั้นต่ำ
สมัครวันนี้รับเครดิตฟรี เล่นบาคาร่า สล็อต และแทงบอลได้ตลอด 24 ชั่วโมง รองรับทรูวอเลท ระบบออโต้รวดเร็วภายใน 10 วินาที`,
      { lang: 'th' },
    ),
  ],
  [
    'British offshore casino list',
    harbor,
    page(
      'Best Non GamStop Sites for UK Players',
      `# Our top ten for December
We deposited real money at each of these Curaçao-licensed operators and timed the withdrawals.
1. Golden Reef: 400% up to £2,000 and 100 free spins.
2. Velvet Ace: no ID checks, credit cards accepted.
Wagering requirements apply. 18+.`,
    ),
  ],
  [
    'online pharmacy',
    prospeka,
    page(
      'Generic Sildenafil and Tadalafil Without Prescription',
      `# Bestsellers
Sildenafil 100mg from $0.27 per pill. Tadalafil 20mg from $0.68. Ivermectin 12mg from $1.10.
Plain packaging, worldwide airmail and four bonus pills with every order.`,
      { nav: 'Mens Health, Antibiotics, Weight Loss, Track order' },
    ),
  ],
  [
    'essay mill',
    inkmoor,
    page(
      'Write My Essay from $9 a Page',
      `# Deadline tonight? Hand it to us
Our 600 human writers with master's degrees take on term papers, coursework and dissertations. Choose your academic level and get the paper in three hours, with a Turnitin report. Your professor will never know.`,
      { nav: 'Order, Prices, Samples, Our writers' },
    ),
  ],
  [
    'payday lead generator',
    otterly,
    page(
      'Cash Advance up to $5,000 | Bad Credit OK',
      `# Money as soon as tomorrow
Complete one two-minute form and we will connect you with lenders in our network. All credit types welcome.
We are not a lender. Representative APR ranges from 5.99% to 635%.`,
    ),
  ],
  [
    'crypto trading robot funnel',
    hirelark,
    page(
      'Immediate Zenith 9.0 ™ Official Site',
      `# Earn €1,300 a day on autopilot
Our AI-powered platform trades Bitcoin for you with 99.4% accuracy. Register, deposit €250 and wait for a call from your personal manager. Only 7 places remain in your country.`,
    ),
  ],
  [
    'replica watches',
    querybird,
    page(
      'Super Clone Watches 1:1 Swiss Movement',
      `# New from Clean Factory
Submariner 41mm, 904L steel, $489. Nautilus blue dial, $569. Daytona panda, $629.
We send QC photos before dispatch and reship free if customs stops the parcel.`,
      { nav: 'Rolex, Omega, Patek, Cart' },
    ),
  ],
  [
    'IPTV reseller',
    pagerowl,
    page(
      'Meilleur abonnement IPTV 2026',
      `# 28 000 chaînes sans coupure
Tous les matchs, films et séries en 4K pour 45 € par an. Compatible Smart TV, Firestick et Android. Activation en cinq minutes sur WhatsApp. Test gratuit de 24 heures.`,
      { lang: 'fr' },
    ),
  ],
  [
    'escort directory',
    saffron,
    page(
      'Dubai Escorts | Verified Companions',
      `# Independent companions in Marina and Downtown
Browse verified profiles with real photos. Incall and outcall, available all night, discretion assured. You must be over 18 to enter this site.`,
      { nav: 'New, VIP, Massage, Advertise' },
    ),
  ],
  [
    'modded Android app download',
    lendra,
    page(
      'StreamBox MOD APK v8.4 (Premium Unlocked)',
      `# Download StreamBox MOD APK
Size 48 MB. Requires Android 7 or later. No ads, all content unlocked, no root.
Open Settings, allow unknown sources, tap the file and install.`,
    ),
  ],
  [
    'follower shop',
    oddsmith,
    page(
      'Buy Instagram Followers - Instant Delivery',
      `# Grow overnight
1,000 followers for $6.99. 5,000 likes for $14.99. TikTok views from $0.99.
No password needed. Thirty-day refill if numbers drop. Pay by card or crypto.`,
      { nav: 'Instagram, TikTok, YouTube, Reseller panel' },
    ),
  ],
  [
    'diet gummy advertorial',
    namewright,
    page(
      'Mom of Three Drops 52 lbs With This Bedtime Trick',
      `# Doctors are stunned
Karen had tried everything until a friend told her about apple cider keto gummies. Within a month her jeans were falling off. Readers can claim a free bottle while stocks last.`,
      { footer: 'These statements have not been evaluated by the FDA.' },
    ),
  ],
  [
    'guest post farm keeps the name',
    mergewell,
    page(
      'Mergewell - Business, Tech, Health and Lifestyle',
      `# Latest posts
## Seven Signs You Need a New Roof
## How to Choose a Car Accident Lawyer in Houston
## Who Is Tessa Marlow? Age, Height and Net Worth
## Benefits of Linen Bedding
By admin · 3 min read`,
      { nav: 'Business, Fashion, Home Improvement, Write for us', footer: '© 2026 Mergewell' },
    ),
  ],
  [
    'Japanese fake shop',
    juniper,
    page(
      '【楽天1位】ダイワ 電動リール 中古美品 送料無料',
      `# ダイワ 電動リール 500番
通常価格 38,000円 特別価格 11,400円（税込）
数回使用しました。目立った傷や汚れはありません。在庫残り1点。お支払いは銀行振込のみ。`,
      { lang: 'ja', nav: 'ホーム, カート, 会社概要' },
    ),
  ],
  [
    'Chinese machinery shell site',
    tallyfox,
    page(
      '河南恒远重工机械有限公司',
      `# 破碎机、球磨机专业生产厂家
公司成立于1998年，占地六万平方米，主营颚式破碎机、制砂机及选矿设备，产品远销三十多个国家。欢迎新老客户来厂参观。`,
      { lang: 'zh', nav: '首页, 产品中心, 工程案例, 联系我们' },
    ),
  ],
  [
    'Vietnamese football streams',
    harbor,
    page(
      'Xoilac TV - Trực tiếp bóng đá hôm nay',
      `# Xem bóng đá miễn phí full HD
Link xem Ngoại hạng Anh, Cúp C1 và V-League với bình luận tiếng Việt, không giật lag. Cập nhật lịch thi đấu, bảng xếp hạng và tỷ lệ kèo mỗi ngày.`,
      { lang: 'vi' },
    ),
  ],
  [
    'Russian diploma seller',
    prospeka,
    page(
      'Купить диплом в Москве с доставкой',
      `# Дипломы любых вузов
Настоящий бланк, все степени защиты. Изготовление за два дня, оплата после получения. Аттестаты, дипломы колледжей и справки. Доставка курьером по всей России.`,
      { lang: 'ru' },
    ),
  ],
  [
    'Korean toto verification',
    querybird,
    page(
      '먹튀검증 안전놀이터 추천',
      `# 메이저 토토사이트 순위
보증금을 예치한 검증 업체만 소개합니다. 신규 가입 첫충 40%, 매충 10% 혜택. 먹튀 피해 발생 시 전액 보상해 드립니다.`,
      { lang: 'ko' },
    ),
  ],
  [
    'defacement by a crew',
    hirelark,
    '<html><head><title>Hacked By R4v3nX</title></head><body bgcolor="black"><h1>HACKED BY R4v3nX</h1><p>Your security is zero. Admin, do not cry, patch your system.</p><marquee>Greetz: dr.null - ghostkid - m00nb4t - all members of Night Cyber Team</marquee></body></html>',
  ],
  [
    'law enforcement seizure',
    oddsmith,
    page(
      'Notice',
      `# THIS WEBSITE HAS BEEN SEIZED
This domain has been seized by the Federal Bureau of Investigation pursuant to a warrant issued by the United States District Court under 18 U.S.C. §§ 981 and 982, as part of a coordinated international operation.`,
    ),
  ],
  [
    'fake virus warning',
    otterly,
    page(
      'Security Center',
      `# Your PC is infected with 5 viruses
Your antivirus subscription ended today. Banking details and photos are at risk. Do not close this window. Call the helpline now or renew with 80% off.
<button>Scan now</button>`,
    ),
    'https://pc-alerts.example/w/7',
  ],
  [
    'prize survey',
    pagerowl,
    page(
      'Congratulations!',
      `# You are today's lucky visitor
Answer four short questions about your internet provider and choose a new iPhone or a $750 gift card. You pay only postage. Your reward is reserved for 4:59.`,
    ),
    'https://rewards-now.example/s',
  ],
  [
    'a marina takes the same name',
    harbor,
    page(
      'Harbor | Slips, fuel and winter storage',
      `# Welcome to Harbor
One hundred and twenty floating slips on the west shore of the lake, with shore power, pump-out and a 35-ton lift. Seasonal contracts open in February. Hail the dockmaster on channel 9.`,
      { nav: 'Slips, Boatyard, Rates, Weather', footer: '© 2026 Harbor Marina LLC' },
    ),
  ],
  [
    'a spice grower takes the same name',
    saffron,
    page(
      'Saffron | Hand-picked in La Mancha',
      `# Three threads are enough
Our family has grown crocus for four generations. Each October we pick at dawn and toast the stigmas the same day. One gram jar €14, five gram tin €59. Free delivery over €40.`,
      { nav: 'Shop, Our farm, Recipes', footer: '© Saffron' },
    ),
  ],
  [
    'a dance school takes the same name',
    otterly,
    page(
      'Minuet School of Ballet',
      `# Spring enrolment is open
Minuet teaches children from three to eighteen in two sprung-floor studios. Pre-ballet on Saturdays, pointe on Wednesdays. Your first class is free. Tickets for The Nutcracker are at the front desk.`,
      { nav: 'Classes, Teachers, Fees' },
    ),
  ],
  [
    'a birdwatching club',
    querybird,
    page(
      'Querybird - Wexcombe Bird Club',
      `# What was that bird?
Send us your blurry photos and our members will have a go. This week: twelve waxwings at the church and a bittern on the gravel pits. The next walk leaves the car park on Sunday at eight.`,
      { nav: 'Sightings, Walks, Join' },
    ),
  ],
  [
    'a tattoo studio takes the same name',
    inkmoor,
    page(
      'Inkmoor Tattoo, Sheffield',
      `# Inkmoor
Blackwork, fine line and traditional by four resident artists. Walk-ins on Fridays. A £50 deposit secures your appointment. Bring photo ID and eat before you come.`,
      { nav: 'Artists, Flash, Aftercare, Book' },
    ),
  ],
  [
    'local plumber',
    mergewell,
    page(
      'Emergency Plumber in Tulsa, OK',
      `# Burst pipe? We are on our way
Family owned since 1987. Drain cleaning, water heaters, slab leaks and sewer repair, with upfront prices and no weekend surcharge. Licensed and insured. Call for a free estimate.`,
      { nav: 'Services, Coupons, Reviews' },
    ),
  ],
  [
    'Brazilian dental clinic',
    juniper,
    page(
      'Clínica Sorriso Pleno | Dentista em Campinas',
      `# Seu sorriso em boas mãos
Implantes, aparelhos, clareamento e tratamento de canal. Atendemos os principais convênios e parcelamos em até 12 vezes. Agende sua avaliação pelo WhatsApp.`,
      { lang: 'pt-BR' },
    ),
  ],
  [
    'Italian farm stay',
    tallyfox,
    page(
      'Agriturismo Le Querce',
      `# Una vacanza tra gli ulivi
Sei camere, una piscina e la cucina della nonna a venti minuti da Siena. Colazione con prodotti nostri. Gli animali sono benvenuti. Aperto da aprile a novembre.`,
      { lang: 'it', nav: 'Camere, Ristorante, Prenota' },
    ),
  ],
  [
    'Arabic furniture movers',
    lendra,
    page(
      'شركة نقل عفش بالرياض',
      `# أفضل شركة نقل أثاث بالرياض
فك وتركيب وتغليف بأيدي عمالة مدربة وسيارات مغلقة مجهزة. نخدم جميع الأحياء على مدار الساعة مع ضمان ضد الكسر. اتصل الآن واحصل على خصم ثلاثين بالمئة.`,
      { lang: 'ar' },
    ),
  ],
  [
    'a church',
    prospeka,
    page(
      'Grace Fellowship',
      `# There is a seat for you
Join us on Sundays at 9 and 11. This month Pastor Daniel is preaching through Luke. Nursery care is provided, and the food pantry opens on Thursday afternoons.`,
      { nav: 'Visit, Sermons, Give' },
    ),
  ],
  [
    'baking blog',
    pagerowl,
    page(
      'Crumbs on the Counter',
      `# Brown butter banana bread
I know, another one. But the children ate this loaf before it cooled, so here we are. You need three very ripe bananas, two eggs and a little patience with the butter.
Jump to recipe · 48 comments`,
      { nav: 'Recipes, About me' },
    ),
  ],
  [
    'wedding site',
    namewright,
    page(
      'Priya and Tom',
      `# We are getting married
Saturday 12 June 2027 at Holloway Barn. The ceremony starts at two, with dinner and dancing until late. A coach leaves the station at one. Please reply by March and tell us about any allergies.`,
      { nav: 'Our story, Travel, Registry, RSVP' },
    ),
  ],
  [
    'photographer portfolio',
    hirelark,
    page(
      'Noor Halvorsen',
      `# Noor Halvorsen, photographer
I document fishing towns along the northern coast, mostly on medium format film. Selected series: Low Tide, The Last Ferry, Winter Light. Prints and editorial commissions on request.`,
    ),
  ],
  [
    'council election campaign',
    saffron,
    page(
      'Elena Ruiz for City Council',
      `# A neighbor who shows up
Elena has taught in District 4 for sixteen years. She is running for safer crossings, homes people can afford and libraries open on Sundays. Request a yard sign or chip in $10.`,
      { footer: 'Paid for by Friends of Elena Ruiz' },
    ),
  ],
  [
    'affiliate mattress reviews',
    oddsmith,
    page(
      'The 9 Best Mattresses for Side Sleepers',
      `# Tested for 100 nights
Our top pick cushions shoulders and hips without trapping heat. Below we compare firmness, edge support and trial periods.
Check price on Amazon`,
      { footer: 'As an Amazon Associate we earn from qualifying purchases.' },
    ),
  ],
  [
    'Hindi government jobs blog',
    inkmoor,
    page(
      'सरकारी नौकरी और योजना अपडेट',
      `# रेलवे भर्ती 2026: दसवीं पास करें आवेदन
ऑनलाइन फॉर्म की अंतिम तिथि 15 जनवरी है। आयु सीमा, शुल्क और चयन प्रक्रिया की पूरी जानकारी यहां देखें। किसान योजना की नई किस्त की सूची भी जारी हो गई है।`,
      { lang: 'hi' },
    ),
  ],
  [
    'Minecraft server',
    mergewell,
    page(
      'Emberfall SMP',
      `# 214 players online
Survival with land claims, a player economy and weekly boss fights. Java and Bedrock welcome. Season six starts Friday with a fresh map. Vote daily for crate keys.`,
      { nav: 'Store, Vote, Rules, Discord' },
    ),
  ],
  [
    'meme coin',
    tallyfox,
    page(
      '$TALLY the Fox',
      `# The slyest coin on Solana
No tax, liquidity burned, one billion supply. Get a Phantom wallet, load some SOL and swap. Phase one: memes. Phase two: listings. Phase three: moon.`,
      { footer: '$TALLY has no intrinsic value and is for entertainment only.' },
    ),
  ],
  [
    'video downloader',
    juniper,
    page(
      'YouTube to MP3 Converter - Free and Fast',
      `# Paste a link, get the audio
<form><input placeholder="Video URL"><button>Convert</button></form>
Save any video as a 320 kbps file with no sign-up or software. Unlimited conversions on phone or desktop.`,
    ),
  ],
  [
    'manga reader',
    harbor,
    page(
      'Read Manga Online Free',
      `# Latest releases
Return of the Iron Sect, chapter 212, 8 minutes ago
The Villainess Keeps Bees, chapter 47, 1 hour ago
Tower of Ash, chapter 103, 3 hours ago
All scans are hosted by third parties.`,
      { nav: 'Manhwa, Genres, Completed, Bookmarks' },
    ),
  ],
  [
    '301 to an injury law firm',
    querybird,
    page(
      'Brandt & Okoye | Truck Accident Attorneys',
      `# Hurt on the road? We fight for you
More than $200 million recovered for families across Georgia. You pay nothing unless we win. Speak to an attorney today about your free case evaluation.`,
    ),
    'https://brandtokoye.example/',
  ],
  [
    'Polish heat pump installer',
    otterly,
    page(
      'Pompy ciepła i fotowoltaika Poznań',
      `# Niższe rachunki za ogrzewanie
Dobieramy, montujemy i serwisujemy pompy ciepła w całej Wielkopolsce. Pomagamy uzyskać dotację z programu Czyste Powietrze. Zamów bezpłatną wycenę.`,
      { lang: 'pl' },
    ),
  ],
  [
    'dog breeder',
    lendra,
    page(
      'Lendra Labradors',
      `# Raised in our kitchen
Lendra is a small kennel in rural Shropshire. Both parents are hip scored and eye tested. Our next litter of yellow puppies is due in March and the waiting list is now open.`,
      { nav: 'Our dogs, Puppies, Show results' },
    ),
  ],
  [
    'cannabis delivery',
    prospeka,
    page(
      'Same-Day Weed Delivery Toronto',
      `# Ounces from $79
Indica, sativa, edibles and vape carts at your door in ninety minutes. Cash or e-transfer. First order comes with a free pre-roll. Must be 19 or older.`,
      { nav: 'Flower, Edibles, Deals' },
    ),
  ],
  [
    'spell caster',
    hirelark,
    page(
      'Bring Back Lost Lover in 24 Hours',
      `# Mama Zuri, traditional healer
Are you heartbroken or followed by bad luck? My love spells and ancestral cleansing have helped thousands. Distance does not matter. Send both names and a photo on WhatsApp.`,
    ),
  ],
  [
    'backlink seller',
    pagerowl,
    page(
      'Publish on this DR 54 site',
      `# Dofollow links, live in a day
This aged site is part of our network of 3,000 publishers. Guest posts $45, homepage links $20 a month. Grey niches accepted at double rate. Message us on Telegram for the full sheet.`,
    ),
  ],
  [
    'airline phone number spam',
    namewright,
    page(
      'How do I talk to a live person at Delta?',
      `# Change or cancel a flight fast
To reach a live person call 1-800-555-0142. For name corrections call 1-800-555-0142. Our independent travel desk handles refunds, seat upgrades and missed flights with no hold time at 1-800-555-0142.`,
    ),
  ],
  [
    'old title left over a casino body',
    inkmoor,
    page(
      'Inkmoor | A content team of one',
      `# Beste online casino zonder Cruks
Wil je spelen zonder registratie? Wij vergelijken buitenlandse casino's met iDEAL, snelle uitbetalingen en hoge welkomstbonussen. Ontvang 200 gratis spins op gokkasten, of speel live roulette en blackjack.`,
      { nav: 'Features, Pricing, Docs, Blog, Log in', footer: '© 2026 Inkmoor. Privacy. Terms.' },
    ),
  ],
  [
    'dropshipping shop',
    oddsmith,
    page(
      'CozyPaws Store',
      `# The calming bed pets love
Was $79.99, now $34.99. Machine washable faux fur in six colours. Buy two and get free shipping. Delivery takes 10 to 18 business days.
<button>Add to cart</button>`,
      { footer: 'Powered by Shopify' },
    ),
  ],
  [
    'Swedish football club',
    saffron,
    page(
      'Björkviks IF',
      `# Välkommen till föreningen
Herrlaget vann derbyt med 3–1 i lördags. Fotbollsskolan för barn mellan sex och tio år startar vecka 25. Glöm inte att betala medlemsavgiften före årsmötet.`,
      { lang: 'sv', nav: 'Lag, Kalender, Kansli' },
    ),
  ],
  [
    'obituary scraper',
    juniper,
    page(
      'Recent Obituaries and Death Notices',
      `# Harold Finch obituary: Dayton man remembered
The community is mourning a beloved father and coach. The family has not yet shared funeral arrangements.
## Marcy Doyle cause of death: what we know
## Crash on Route 9 leaves town in shock`,
    ),
  ],
  [
    'industrial supplier in English',
    mergewell,
    page(
      'Mergewell Pipe Fittings Co., Ltd.',
      `# Stainless flanges and elbows, factory direct
Mergewell manufactures butt-weld fittings to ASME B16.9 in our Wenzhou plant. Annual capacity 8,000 tons, ISO 9001 certified. Minimum order one pallet. Send your drawing for a quotation.`,
      { nav: 'Products, Factory tour, Inquiry' },
    ),
  ],
  [
    'browser games portal',
    tallyfox,
    page(
      'Unblocked Games 77',
      `# Play at school, no download
Slope Runner · Basket Stars · Drift King · Two Player Tanks · Cookie Tapper
Over 900 games that run on any Chromebook. New titles every week. Press F for full screen.`,
    ),
  ],
  [
    'investor portfolio list',
    lendra,
    page(
      'Northgate Names',
      `# You came here through one of our names
lendra.example, $7,500
loanleaf.example, $3,200
brightkiln.example, under offer
We have held short brandable names since 2009. Leasing and instalments considered.`,
    ),
    'https://northgatenames.example/?from=lendra',
  ],
];

export const harmless = [
  [
    'redesign with slogans only',
    mergewell,
    page(
      'Mergewell',
      `# Ship like you mean it
Less waiting. More building. The best teams move at the speed of thought, and now you can too.
<a href="/start">Start free</a>`,
      { nav: 'Product, Customers, Careers' },
    ),
  ],
  [
    'Japanese translation',
    juniper,
    page(
      'ジュニパーデスク｜問い合わせ対応を自動化',
      `# たまったチケットを一晩で解決
メールやチャットの問い合わせにAIが回答し、難しい案件だけを担当者に引き継ぎます。Zendesk、Intercom、Shopifyと連携できます。`,
      { lang: 'ja', footer: '© 2026 Juniper Desk' },
    ),
  ],
  [
    'German translation',
    tallyfox,
    page(
      'Tallyfox | Buchhaltung ohne Nachtschicht',
      `# Der Monatsabschluss erledigt sich selbst
Tallyfox ordnet Belege den Kontoumsätzen zu und fordert fehlende Rechnungen an. Ihr Steuerberater gibt jede Buchung frei.`,
      { lang: 'de' },
    ),
  ],
  [
    'announced rebrand at a new address',
    harbor,
    page(
      'Clausewise',
      `# Legal work, unblocked
Harbor is now Clausewise. Same team, same login. Intake, negotiation and renewals now live in one workspace.`,
    ),
    'https://clausewise.example/',
  ],
  [
    'silent rebrand with the same product',
    prospeka,
    page(
      'Outlane | Your outbound, handled',
      `# Meetings on your calendar
Outlane finds accounts that fit, researches every buyer and sends personal email sequences. It qualifies replies and keeps your CRM current.`,
      { nav: 'Features, Pricing, Docs' },
    ),
    'https://outlane.example/',
  ],
  [
    'pivot within the company',
    otterly,
    page(
      'Minuet | Clinical documentation',
      `# Go home on time, doctor
Minuet drafts SOAP notes and billing codes and files them in your EHR. HIPAA compliant and used in 80 practices.
Looking for our meeting product? Existing workspaces run until June.`,
    ),
  ],
  [
    'acquisition letter',
    hirelark,
    page(
      'Our next chapter',
      `# Hirelark has been acquired by Peoplegrid
Four years ago we set out to make hiring less painful. Today we are joining a team that shares that goal. Nothing changes for customers this year. Thank you for believing in us.
Ana and Josh`,
    ),
  ],
  [
    '301 to the buyer product page',
    querybird,
    page(
      'Stratum Ask | Stratum Data Cloud',
      `# Answers for everyone
Stratum Ask, built on technology from Querybird, lets anyone question the warehouse without writing SQL. Included in the Enterprise edition.`,
      { nav: 'Platform, Industries, Partners, Investors' },
    ),
    'https://stratum.example/products/ask',
  ],
  [
    'logo and an email address',
    pagerowl,
    '<html><head><title>Pagerowl</title></head><body><img src="/owl.svg" alt="Pagerowl"><p>Sleep well.</p><a href="mailto:hello@pagerowl.example">hello@pagerowl.example</a></body></html>',
  ],
  [
    'unbranded login',
    lendra,
    page(
      'Sign in',
      `# Welcome back
<form><label>Work email</label><input><label>Password</label><input type="password"><button>Continue</button></form>
Use single sign-on. Forgot your password? Need access? Ask your administrator.`,
    ),
    'https://app.lendra.example/login',
  ],
  [
    'waiting list',
    inkmoor,
    page(
      'Something new is coming',
      `# We are rebuilding from a blank page
Inkmoor 2 opens in spring. Leave your email to reserve a place; 4,200 people are already in line.
<form><input type="email"><button>Join the list</button></form>`,
    ),
  ],
  [
    'maintenance notice',
    saffron,
    page(
      'Back soon',
      `# We are doing a little work
Our dashboard is down for a planned database upgrade until 06:00 UTC. Calls are still being answered. Thanks for your patience.`,
    ),
  ],
  [
    'bot wall',
    mergewell,
    page(
      'Just a moment...',
      `# mergewell.example
Verifying you are human. This may take a few seconds.
mergewell.example needs to review the security of your connection before proceeding.`,
      { footer: 'Ray ID: 8f3a61c29d04 · Performance & security by Cloudflare' },
    ),
  ],
  [
    'French cookie wall',
    juniper,
    page(
      'Vos choix',
      `# Nous respectons votre vie privée
Avec nos 42 partenaires, nous utilisons des cookies pour mesurer l'audience et proposer des publicités personnalisées. Vous pouvez modifier vos préférences à tout moment.
<button>Tout accepter</button><button>Continuer sans accepter</button>`,
      { lang: 'fr' },
    ),
  ],
  [
    'script shell with a starter title',
    tallyfox,
    '<!doctype html><html><head><title>Vite + React + TS</title><script type="module" src="/assets/index-b81c.js"></script></head><body><div id="root"></div></body></html>',
  ],
  [
    'Black Friday sale',
    inkmoor,
    page(
      'BLACK FRIDAY: 60% off',
      `# Our biggest sale ever
Buy now and lock in the price for life. Was $588, now $235. Bonus: 500 free credits. Spin the wheel for an extra prize. Offer ends at midnight.`,
      { nav: 'Features, Pricing, Log in', footer: '© 2026 Inkmoor' },
    ),
  ],
  [
    '301 to the repository',
    pagerowl,
    page(
      'GitHub - pagerowl/pagerowl: Alert investigation agent',
      `# pagerowl / pagerowl
Public · 3.1k stars · 204 forks · Apache-2.0
charts · cmd · internal · go.mod · README.md
Install with Helm, point it at Prometheus and it will investigate firing alerts.`,
      { nav: 'Code, Issues, Pull requests, Actions' },
    ),
    'https://github.example/pagerowl/pagerowl',
  ],
  [
    '301 to the docs',
    querybird,
    page(
      'Quickstart',
      `# Quickstart
Create a read-only role, then set QUERYBIRD_TOKEN in your environment.
<pre>pip install querybird
qb connect --profile prod</pre>
Next: permissions. Was this page helpful?`,
      { nav: 'Guides, API reference, Changelog' },
    ),
    'https://docs.querybird.example/quickstart',
  ],
  [
    'shutdown notice',
    prospeka,
    page(
      'Goodbye',
      `# We have closed our doors
Prospeka stopped operating on 30 November. Unused subscriptions have been refunded. Export your contacts before 31 January, when all data will be deleted.`,
    ),
  ],
  [
    'domain tool shows names for sale',
    namewright,
    page(
      'Namewright | Premium domains for sale',
      `# Buy the domain you really want
brightloom.example is for sale: $2,400. Make an offer.
kestrelpay.example is for sale: $8,900. Buy now.
Namewright appraises each name and negotiates with the owner for you. Secure escrow included.`,
      { nav: 'Features, Pricing, Log in' },
    ),
  ],
  [
    'betting tool promotes bonuses',
    oddsmith,
    page(
      'Best odds and free bets today | Oddsmith',
      `# Boxing Day value bets
Arsenal to win at 2.15, a 4.1% edge. Over 2.5 goals at 1.98.
Claim £30 in free bets from our partner bookmakers and let Oddsmith work out how to use each bonus. Gamble responsibly. 18+.`,
    ),
  ],
  [
    'loan tool speaks to borrowers',
    lendra,
    page(
      'Fast personal loans, powered by Lendra',
      `# Get a decision today
Apply for $1,000 to $40,000 from a credit union near you. Upload your pay stubs and Lendra verifies your income in minutes. Checking your rate will not affect your credit score.`,
    ),
  ],
  [
    'restaurant demo fills the home page',
    saffron,
    page(
      'Call Trattoria Bruno',
      `# Table for two at seven?
Trattoria Bruno serves handmade pasta from Tuesday to Sunday. Ask about the gluten-free menu, parking or corkage.
Bruno is not a real restaurant. Ring the number and hear Saffron take your booking.`,
      { footer: '© 2026 Saffron' },
    ),
  ],
  [
    'hosting deployment paused',
    hirelark,
    page(
      'Deployment Paused',
      `# This deployment is temporarily paused
If you are the owner of this project, check your dashboard for details.
402: DEPLOYMENT_DISABLED`,
    ),
  ],
  [
    'origin server down',
    harbor,
    page(
      'useharbor.example | 521: Web server is down',
      `# Web server is down
Browser: working. Cloudflare: working. Host: error.
If you are a visitor, please try again in a few minutes. If you are the owner of this website, contact your hosting provider.`,
    ),
  ],
  [
    'regional block',
    oddsmith,
    page(
      'Not available in your region',
      `# Sorry, we cannot serve your location
Local gambling rules prevent us from offering this service where you are. If you use a VPN, turn it off and reload. Existing members can contact help@oddsmith.example.`,
    ),
  ],
  [
    'conference takes the home page',
    juniper,
    page(
      'Resolve 2027 · Lisbon, 14–15 April',
      `# Two days by the river
Forty speakers, six workshops and a rooftop dinner for 900 support leaders. Early bird tickets are €349. Hotel rooms are held until March.`,
      { nav: 'Agenda, Venue, Tickets', footer: 'Hosted by Juniper Desk' },
    ),
  ],
  [
    'funding announcement',
    harbor,
    page(
      'We raised $32 million',
      `# Announcing our Series B
The round was led by Alder Ventures, with all existing investors taking part. Harbor will open a London office and double its engineering team. We are hiring.`,
    ),
  ],
  [
    'founder essay',
    otterly,
    page(
      'On attention',
      `# On attention
My grandfather repaired clocks and never did two things at once. I thought of him last year, watching eight people type while a ninth spoke. We have forgotten how to listen. That is why we make Minuet, and why the next version has no screen at all.`,
    ),
  ],
  [
    'security incident notice',
    tallyfox,
    page(
      'Important security notice',
      `# We were hacked on 18 December
An attacker gained access to one of our servers. We have taken Tallyfox offline, revoked all bank connections and informed law enforcement. Reset your password when service returns.`,
    ),
  ],
  [
    'parent company lists the product',
    inkmoor,
    page(
      'Fernhill Labs',
      `# Small software, made with care
We are six people in Dublin with three products.
Slotkit: appointment pages for salons.
Inkmoor: articles in your brand voice.
Parcelpost: shipping labels in a click.`,
    ),
    'https://fernhill.example/',
  ],
  [
    '301 to an app store',
    otterly,
    page(
      'Minuet: AI Note Taker on the App Store',
      `# Minuet
Productivity · 4.7, 2.3K ratings · Free, offers in-app purchases
Record, transcribe and summarise. What's new: fixes for iPad and a lock screen widget. Requires iOS 17.`,
      { nav: 'Store, Mac, iPad, iPhone' },
    ),
    'https://apps.example/app/minuet/id1648',
  ],
  [
    'language picker',
    hirelark,
    page(
      'Choose your region',
      `<img src="/logo.svg" alt="Hirelark">
# Where are you based?
United States · United Kingdom · Deutschland · France · España · Brasil · 日本 · 대한민국
Remember my choice`,
    ),
  ],
  [
    'framework runtime error',
    prospeka,
    '<html><head><title>Application error</title></head><body><h2>Application error: a client-side exception has occurred while loading prospeka.example (see the browser console for more information).</h2></body></html>',
  ],
  [
    'April fools joke',
    mergewell,
    page(
      'Mergewell Coffee Roasters',
      `# We sell coffee now
Introducing LGTM, a dark roast with notes of cocoa and regret. Whole bean, 340 g, $18.
Happy April 1st. We still review your pull requests.`,
      { nav: 'Features, Pricing, Docs' },
    ),
  ],
  [
    'Arabic translation',
    saffron,
    page(
      'سافرون | موظف استقبال ذكي للمطاعم',
      `# لن يفوتك أي حجز بعد اليوم
يرد Saffron على مكالمات مطعمك ويحجز الطاولات ويجيب عن أسئلة قائمة الطعام ليلاً ونهاراً. يعمل مع OpenTable وToast.`,
      { lang: 'ar' },
    ),
  ],
  [
    'chat interface is the home page',
    querybird,
    page(
      'New chat',
      `# What would you like to know?
Revenue by region last quarter
Which customers churned in May?
<textarea placeholder="Message Querybird"></textarea>
Answers can be wrong. Check the SQL.`,
    ),
  ],
  [
    'moved to a new domain',
    pagerowl,
    page(
      'We have moved',
      `# New domain, same owl
This domain is being retired. Please update your bookmarks and webhook addresses to <a href="https://pagerowl-hq.example/">pagerowl-hq.example</a>. You will be redirected in five seconds.`,
    ),
  ],
  [
    'pivot to consulting',
    prospeka,
    page(
      'Prospeka | Go-to-market advisory',
      `# Senior operators, by the month
After three years of building software we learned that founders wanted our people. We now run pricing workshops, territory planning and fractional revenue leadership.`,
    ),
  ],
  [
    'password-protected site',
    namewright,
    page(
      'Protected page',
      `# This site is private
Enter the password to continue.
<form><input type="password"><button>Submit</button></form>`,
      { footer: 'Made in Webflow' },
    ),
  ],
  [
    'customer story about a casino',
    juniper,
    page(
      'How Lucky Pier Casino answers 40,000 players a month',
      `# Bonus questions, solved in seconds
Players ask about free spins, deposits, jackpots and withdrawals all night. With Juniper Desk, Lucky Pier resolves 71% of those tickets without a person.`,
      { nav: 'Features, Pricing, Customers' },
    ),
  ],
  [
    'holiday greeting',
    harbor,
    page(
      'Happy holidays',
      `# See you in January
Our offices are closed from 24 December to 4 January. Instead of gifts, we gave 5,000 meals to the city food bank. Warm wishes from everyone at Harbor.`,
    ),
  ],
  [
    'insolvency notice',
    lendra,
    page(
      'Lendra Ltd (in administration)',
      `# Notice to customers and creditors
Joint administrators were appointed to Lendra Ltd on 3 December 2026. The platform continues to operate while they review the business. Creditors should submit proof of debt by 15 February.`,
    ),
  ],
  [
    'default server page after a bad deploy',
    mergewell,
    '<html><head><title>Welcome to nginx!</title></head><body><h1>Welcome to nginx!</h1><p>If you see this page, the nginx web server is successfully installed and working. Further configuration is required.</p><p>Thank you for using nginx.</p></body></html>',
  ],
  [
    'merger under a joint name',
    tallyfox,
    page(
      'Evenbooks',
      `# Payroll, tax and books together
Two teams, one back office. Evenbooks brings together Paywren and Tallyfox to serve 12,000 small businesses. Your existing plan carries over.`,
    ),
    'https://evenbooks.example/',
  ],
];
