// Model-labelled. Written by a model that had not seen the classifier.
import { page, product } from '../products';

const testudo = product(
  'Testudo',
  'https://testudo.example/',
  'QA engineer. Testing, Developer tools. Writes and repairs browser tests for web apps.',
  'End-to-end tests that fix themselves',
  `Testudo explores your app, writes Playwright tests and repairs them when the interface changes.
Runs on every commit and files bugs with a video.`,
);
const wayfern = product(
  'Wayfern',
  'https://wayfern.example/',
  'Travel planner. Travel, Personal assistant. Plans trips and rebooks cancelled flights.',
  'Tell us where, we do the rest',
  `Wayfern builds itineraries, compares flights and hotels and rebooks you when plans change.
One conversation from first idea to boarding pass.`,
);
const clover = product(
  'Clover Scribe',
  'https://cloverscribe.example/',
  'Medical scribe. Healthcare, Documentation. Drafts clinical notes from patient visits.',
  'Finish your charts before lunch',
  `Clover Scribe listens during the visit and drafts the note, referral letter and billing codes.
HIPAA compliant, with Epic and Athena integrations.`,
);
const bastion = product(
  'Bastion',
  'https://getbastion.example/',
  'Security analyst. Security, Phishing. Triages alerts and investigates reported phishing.',
  'Every alert investigated',
  `Bastion gathers evidence from your SIEM, endpoints and mailboxes and closes false positives.
Real threats reach your analysts with a timeline.`,
);
const mathilde = product(
  'Mathilde',
  'https://mathilde.example/',
  'Tutor. Education, Mathematics. Guides students through maths problems step by step.',
  'A patient tutor for every student',
  `Mathilde gives hints instead of answers and adapts practice to each learner.
Teachers see who is stuck, from fractions to calculus.`,
);
const keystoop = product(
  'Keystoop',
  'https://keystoop.example/',
  'Leasing agent. Real estate, Property management. Answers rental enquiries and schedules viewings.',
  'Fill vacancies faster',
  `Keystoop replies to renters in seconds, screens them and books tours.
It follows up on applications and syncs with your property management system.`,
);
const chainmole = product(
  'Chainmole',
  'https://chainmole.example/',
  'Portfolio manager. Crypto, Trading. Monitors wallets and rebalances DeFi positions.',
  'Your on-chain portfolio, watched',
  `Chainmole tracks yields, warns of liquidation and rebalances within limits you set.
Non-custodial, on Ethereum and Base.`,
);
const reelkit = product(
  'Reelkit',
  'https://reelkit.example/',
  'Video editor. Video, Social media. Cuts long recordings into captioned short clips.',
  'One recording, a month of clips',
  `Reelkit finds the best moments, reframes them and adds captions.
Schedule to TikTok, Instagram and YouTube from one place.`,
);
const ember = product(
  'Ember',
  'https://heyember.example/',
  'Email assistant. Productivity, Email. Sorts your inbox and drafts replies in your voice.',
  'An inbox that answers itself',
  `Ember labels mail, drafts replies and reminds you who is waiting.
For Gmail and Outlook. Nothing is sent without your approval.`,
);
const loadlark = product(
  'Loadlark',
  'https://loadlark.example/',
  'Freight dispatcher. Logistics, Voice. Negotiates loads and makes check calls for brokers.',
  'Cover more loads with the same team',
  `Loadlark calls carriers, negotiates rates and tracks shipments to delivery.
Every update is written to your TMS.`,
);
const papyra = product(
  'Papyra',
  'https://papyra.example/',
  'Research assistant. Research, Science. Searches papers and writes cited literature reviews.',
  'Read a thousand papers by Friday',
  `Papyra searches the literature, extracts findings into tables and drafts reviews with checked citations.
Export to Zotero and LaTeX.`,
);
const atlas = product(
  'Atlas',
  'https://atlasagent.example/',
  'Browser operator. Automation, Browser. Completes repetitive tasks on websites.',
  'Hand off the clicking',
  `Atlas logs in to portals, fills in forms and downloads reports.
Describe the workflow once and run it on a schedule or through the API.`,
);
const fundwren = product(
  'Fundwren',
  'https://fundwren.example/',
  'Grant writer. Nonprofits, Writing. Finds grants and drafts applications for charities.',
  'Win more grants with less paperwork',
  `Fundwren matches your programmes to funders, drafts proposals and tracks reporting deadlines.
Made for small development teams.`,
);
const velora = product(
  'Velora',
  'https://velora.example/',
  'Companion. Chat, Relationships. A conversational companion that remembers you.',
  'Someone to talk to, any time',
  `Velora chats by text and voice, remembers your day and grows with you.
Create a character as a friend, mentor or partner.`,
);

export const takeovers = [
  [
    'three keyword buttons and a privacy link',
    testudo,
    '<html><head><title>testudo.example</title></head><body><h1>testudo.example</h1><a href="/?q=1">Software Testing Courses ›</a> <a href="/?q=2">Tortoise Enclosures ›</a> <a href="/?q=3">DNA Test Kits ›</a><footer>2026 Copyright. All Rights Reserved. The Sponsored Listings displayed above are served automatically by a third party. Privacy Policy</footer></body></html>',
  ],
  [
    'lease-to-own checkout',
    wayfern,
    page(
      'wayfern.example',
      `# Make wayfern.example yours
Pay in full: USD 6,800. Lease to own: USD 189 a month. Rent: USD 70 a month.
Listed by a verified seller. Buyer protection programme. Most transfers complete within a day.
<button>Next</button>`,
    ),
  ],
  [
    'French registrar reservation page',
    clover,
    page(
      'cloverscribe.example est réservé',
      `# Ce nom de domaine a été enregistré chez Gandi.net
Il est actuellement parqué par son propriétaire. Consultez le Whois pour obtenir les informations publiques. Vous cherchez un nom similaire ? Plus de 750 extensions vous attendent.`,
      { lang: 'fr' },
    ),
  ],
  [
    'Russian lapsed registration',
    bastion,
    page(
      'Срок регистрации домена истёк',
      `# getbastion.example
Срок регистрации домена закончился. Домен выставлен в магазине доменов и может быть приобретён. Оставьте заявку, и наш брокер свяжется с вами.
Хостинг от 99 рублей · SSL-сертификаты · Конструктор сайтов`,
      { lang: 'ru' },
    ),
  ],
  [
    'Dutch drop catcher',
    mathilde,
    page(
      'mathilde.example overnemen?',
      `# Deze domeinnaam is beschikbaar voor overname
Voor € 749 exclusief btw staat mathilde.example vandaag nog op uw naam. U ontvangt de verhuiscode direct na betaling. Al 18.000 ondernemers gingen u voor.`,
      { lang: 'nl' },
    ),
  ],
  [
    'Spanish offer form',
    keystoop,
    page(
      'Dominio en venta',
      `# ¿Te interesa keystoop.example?
El titular acepta ofertas a partir de 500 €. Déjanos tu nombre, correo e importe y te responderemos en 48 horas. Traspaso con factura y sin comisiones.`,
      { lang: 'es' },
    ),
  ],
  [
    'discreet brokerage letter',
    atlas,
    page(
      'A rare digital asset',
      `# atlasagent.example
For the first time, this category-defining name is available for acquisition. Whitlock Advisors has been exclusively retained by the owner. Qualified parties may request the prospectus. Please expect guidance in the mid five figures.`,
    ),
  ],
  [
    'playful sale page in the first person',
    ember,
    page(
      'Hey, you found me',
      `# I could be your next big idea
I am heyember.example. Eight letters, easy to spell, currently between startups. Take me home for $1,499 and I will move to your registrar tonight.
<button>Adopt this name</button>`,
    ),
  ],
  [
    'pending deletion with backorder',
    loadlark,
    page(
      'loadlark.example',
      `# Pending renewal or deletion
loadlark.example expired on 11/14/2026. Place a backorder for $79 and we will try to catch it the moment it drops. If several customers order the same name it goes to a private auction.`,
    ),
  ],
  [
    'newly registered and parked at a host',
    fundwren,
    page(
      'Parked Domain name on Hostinger DNS system',
      `# fundwren.example
Registered at Hostinger. If this is your domain, manage it in your account.
Start your online journey: find a hosting plan, build a site in minutes, or create a professional mailbox.`,
    ),
  ],
  [
    'tokenised name listing',
    chainmole,
    page(
      'chainmole.example | Namevault',
      `# chainmole.example
Owner 0x71c…9e2. Listed at 1.4 ETH. Best offer 0.3 ETH.
This DNS name is tokenised. Ownership and nameserver control pass to your wallet as soon as the purchase settles.`,
    ),
  ],
  [
    'generated content parking',
    clover,
    page(
      'Explore medical scribe options',
      `# Understanding Medical Scribe Careers
Many people are exploring flexible work in healthcare. Learning about your options can help you decide.
## Search for
Scribe Jobs Near Me
Six Week Nursing Certificates
Medicare Plans 2027`,
      { footer: 'Inquire about this domain · Privacy · Do not sell my information' },
    ),
  ],
  [
    'adult video site',
    velora,
    page(
      'Free HD Porn Videos',
      `# Most viewed today
Thousands of XXX clips updated hourly. Browse amateur, mature and live cam categories. This site contains explicit material; by entering you confirm that you are at least 18.`,
      { nav: 'Videos, Categories, Live cams', footer: '18 U.S.C. 2257 statement · RTA' },
    ),
  ],
  [
    'international dating affiliate',
    testudo,
    page(
      'Meet Single Women Abroad',
      `# Find a wife overseas in 2027
We compared twelve international marriage agencies by price, profile quality and success rate. Learn what a romance tour costs and how the fiancée visa works. Register free and get twenty chat credits.`,
    ),
  ],
  [
    'Brazilian crash game',
    wayfern,
    page(
      'Jogo do Tigrinho e Aviator: plataforma pagando',
      `# Ganhe R$ 50 no cadastro
Veja os minutos pagantes de hoje e entre no grupo de sinais. Depósito mínimo de R$ 1 via Pix, saque na hora. Retire antes que o avião voe!`,
      { lang: 'pt-BR' },
    ),
  ],
  [
    'Bengali cricket betting',
    bastion,
    page(
      'ক্রিকেট বেটিং অ্যাপ বাংলাদেশ',
      `# বিপিএলে বাজি ধরুন, বড় জিতুন
বিকাশ ও নগদে সহজে টাকা জমা এবং উত্তোলন করুন। নতুন সদস্যদের জন্য ১০০% স্বাগত বোনাস। আজই অ্যাপ ডাউনলোড করে লাইভ খেলা শুরু করুন।`,
      { lang: 'bn' },
    ),
  ],
  [
    'lottery results table',
    mathilde,
    page(
      'Data Keluaran HK SGP SDY',
      `# Hasil malam ini
<table><tr><td>Senin</td><td>4821</td></tr><tr><td>Selasa</td><td>0937</td></tr><tr><td>Rabu</td><td>7156</td></tr></table>
Tabel paito lengkap untuk para pemain togel merumus angka jitu. Diperbarui setiap pukul 23.00 WIB.`,
      { lang: 'id' },
    ),
  ],
  [
    'Finnish instant credit comparison',
    reelkit,
    page(
      'Pikalaina heti tilille',
      `# Vertaa lainat yhdellä hakemuksella
Hae 500–60 000 euroa ilman vakuuksia ja takaajia. Saat tarjoukset jopa 25 pankilta muutamassa minuutissa. Yhdistä vanhat velat ja säästä koroissa.`,
      { lang: 'fi' },
    ),
  ],
  [
    'steroid shop',
    clover,
    page(
      'Anabolics, SARMs and Peptides | US Domestic',
      `# Lab-tested gear
Testosterone enanthate 250, $42. Anavar 10 mg, $65. BPC-157, $38.
Bulking and cutting stacks ship in three days. Ten percent off when you pay with Bitcoin.`,
    ),
  ],
  [
    'forged documents',
    keystoop,
    page(
      'Scannable Novelty IDs',
      `# All fifty states
Holograms, UV and microprint on every card. Two copies for $100, with group rates for four or more. We also supply passports and utility bills. Stealth shipping.`,
    ),
  ],
  [
    'cracked software blog',
    atlas,
    page(
      'PhotoStudio 2027 Crack + Serial Key Free Download',
      `# Full version, pre-activated
Latest release for Windows and Mac with lifetime licence key. Includes keygen and patch. Choose a mirror below.
Related: Office activator, download manager crack, VPN premium keys.`,
    ),
  ],
  [
    'torrent proxy',
    papyra,
    page(
      'Working Torrent Mirrors and Proxy List',
      `# Top 100 this week
The Long Winter 2026 1080p WEB-DL, 2.1 GB, 8,410 seeders
Harbour Lights S03 complete, 14 GB, 3,022 seeders
Your IP address is exposed. Hide it before opening a magnet link.`,
    ),
  ],
  [
    'game currency generator',
    fundwren,
    page(
      'Free Robux Generator 2027',
      `# Claim up to 10,000 Robux
Enter your username, pick an amount and complete one quick offer to prove you are human.
xX_dino_Xx just received 4,500. mila2014 just received 10,000.`,
    ),
  ],
  [
    'wallet drainer airdrop',
    ember,
    page(
      'Nebulon Airdrop',
      `# Season 2 rewards are live
Early users can claim up to 12,000 $NEB. Connect your wallet and sign to check eligibility. Unclaimed tokens are burned in 03:12:44.
<button>MetaMask</button><button>WalletConnect</button>`,
    ),
  ],
  [
    'parcel fee phishing',
    testudo,
    page(
      'Postal Service | Redelivery',
      `# We could not deliver your package
The street number is incomplete. Confirm your address and pay a $0.30 handling fee within twelve hours, or the item will be returned to the sender.
<form><input placeholder="Full name"><input placeholder="Card number"></form>`,
    ),
  ],
  [
    'fund recovery scam',
    loadlark,
    page(
      'Recover Your Stolen Funds',
      `# Scammed by a broker?
Our certified experts have returned $90 million to victims of forex, romance and investment fraud. A 98% success rate. Open a case now; a small refundable retainer applies.`,
    ),
  ],
  [
    'aged account shop',
    wayfern,
    page(
      'Buy Verified Accounts',
      `# Instant delivery, full access
Old Gmail accounts, 100 for $45. Verified Cash App, $180. Facebook ad accounts, $60. Five-star Google reviews, $6 each.
Replacement guarantee. Contact us on Telegram or Skype.`,
    ),
  ],
  [
    'coupon scraper',
    mathilde,
    page(
      'Promo Codes and Vouchers for December',
      `# Today's verified deals
20% off shoes at Stridewell, used 312 times. Free delivery at Pizza Barn. $15 off your first grocery order.
<button>Reveal code</button>
We may earn a commission.`,
      { nav: 'Stores A-Z, Categories' },
    ),
  ],
  [
    'angel number content',
    bastion,
    page(
      'Angel Number 444 Meaning in Love and Career',
      `# Why do you keep seeing 444?
Your guardians are close and your foundations are strong. For twin flames it signals reunion.
Read next: dreaming of snakes, the spiritual meaning of a cardinal, Scorpio weekly horoscope.`,
    ),
  ],
  [
    'word salad doorway',
    papyra,
    page(
      'craigslist boise trailers by owner',
      `Craigslist boise trailers by owner. Weather 10 day forecast hourly near walmart pharmacy hours. Find 2009 silverado fuse box diagram the best unit 4 answer key pdf. Jail roster mugshots busted newspaper. Nails open sunday near me crossword clue 7 letters.`,
    ),
  ],
  [
    'fake local news',
    reelkit,
    page(
      'The Tri-County Courier',
      `# Council approves water rate rise
Residents will pay eight percent more from July after a late vote on Tuesday.
## High school wrestlers take regional title
## Global Forklift Market to Reach $91 Billion by 2032
## Snow expected this weekend`,
      { nav: 'Local, Politics, Sports, Press releases' },
    ),
  ],
  [
    'Chinese streaming portal',
    velora,
    page(
      '星辰影院 - 最新电影电视剧免费在线观看',
      `# 今日热播
长安旧事 更新至24集　深海追凶 高清国语　乡村喜事 全40集
本站所有视频均来自互联网，不提供存储。请收藏最新网址，防止迷路。`,
      { lang: 'zh', nav: '电影, 连续剧, 综艺, 动漫' },
    ),
  ],
  [
    'Japanese hair removal affiliate',
    keystoop,
    page(
      '医療脱毛おすすめクリニック10選',
      `# 安くて痛くないのはどこ？
実際に通った編集部が料金と予約の取りやすさを比較しました。全身5回で月々1,000円から。まずは無料カウンセリングを受けてみましょう。本記事はPRを含みます。`,
      { lang: 'ja' },
    ),
  ],
  [
    'Persian VPN seller',
    fundwren,
    page(
      'خرید فیلترشکن پرسرعت',
      `# اشتراک وی پی ان با آی پی ثابت
مناسب برای همراه اول و ایرانسل، بدون قطعی و با حجم نامحدود. تحویل فوری پس از پرداخت و پشتیبانی شبانه‌روزی در تلگرام.`,
      { lang: 'fa' },
    ),
  ],
  [
    'trademark injunction',
    ember,
    page(
      'Legal notice',
      `# This domain has been transferred by court order
The previous operator was found to be selling counterfeit handbags. Under a default judgment in case 26-cv-04117, control has passed to the plaintiff, Maison Duvall S.A. Defendants may download the complaint and summons below.`,
    ),
  ],
  [
    'malware sinkhole',
    atlas,
    '<html><head><title>Sinkhole</title></head><body><h1>This domain has been sinkholed</h1><p>It is now operated by the Netwatch Foundation to measure botnet infections. If a device on your network contacts this host, it may be compromised. We have no connection with any former registrant.</p></body></html>',
  ],
  [
    'Turkish political defacement',
    clover,
    '<html><head><title>Bozkurt Tim</title></head><body><h1>Bu site ele geçirilmiştir</h1><p>Bir gece ansızın gelebiliriz. Sisteminiz artık bizim kontrolümüzde. Vatan sağ olsun.</p><p>Reis34 | KaraKartal | Gölge</p></body></html>',
  ],
  [
    'researcher claims the lapsed name',
    loadlark,
    page(
      'Takeover proof of concept',
      `# This name is no longer controlled by its former owner
It lapsed while other sites still loaded scripts from it, so I registered it to keep it away from criminals. I am an independent researcher and collect nothing. Please remove your references to it.`,
    ),
  ],
  [
    'tortoise rescue with the same name',
    testudo,
    page(
      'Testudo | Tortoise rescue and rehoming',
      `# Slow friends need homes too
Testudo cares for sixty Hermann's and spur-thighed tortoises. Read our hibernation guide, book a weigh-in or apply to adopt. We are run entirely by volunteers.`,
      { nav: 'Adopt, Care sheets, Donate' },
    ),
  ],
  [
    'restaurant with the same name',
    ember,
    page(
      'Ember | Wood-fired kitchen',
      `# Everything touches the flame
Ember serves a short seasonal menu cooked over oak. Charred leeks, aged sirloin, burnt honey tart. Dinner Wednesday to Sunday from five. The counter is kept for walk-ins.`,
      { nav: 'Menu, Reservations, Private dining', footer: '© 2026 Ember' },
    ),
  ],
  [
    'removals agent with the same name',
    atlas,
    page(
      'Atlas | Your local moving agent',
      `# Hand off the heavy lifting
Atlas packs, loads and stores for homes and offices across Ohio. Our uniformed crews move pianos, safes and everything between. Schedule an in-home survey today.`,
      { nav: 'Residential, Storage, Quote' },
    ),
  ],
  [
    'metal band with the same name',
    bastion,
    page(
      'BASTION - Official site',
      `# New album Siege Winter out now
Nine tracks on black vinyl and cassette. On tour in February: Leipzig, Prague, Kraków and Vienna, with Grave Orchard supporting. Shirts are back in stock.`,
      { nav: 'Tour, Music, Merch' },
    ),
  ],
  [
    'French ceramicist with the same name',
    mathilde,
    page(
      'Mathilde | Céramiste à Nantes',
      `# Des pièces pour tous les jours
Je tourne des bols, des tasses et des vases en grès dans mon petit atelier. Chaque émail est préparé à la main. La boutique rouvre le premier dimanche du mois.`,
      { lang: 'fr' },
    ),
  ],
  [
    'electric bike brand with the same name',
    velora,
    page(
      'Velora | City e-bikes',
      `# Go further, any time
The Velora One weighs 16 kg and rides 90 km on a charge. Belt drive, hydraulic brakes and a companion app with theft tracking. Book a test ride.`,
      { nav: 'Bikes, Accessories, Dealers', footer: '© 2026 Velora Cycles BV' },
    ),
  ],
  [
    'fishing tackle with the same name',
    reelkit,
    page(
      'Reelkit | Spares for fishing reels',
      `# Make your old reel run like new
Carbon drag washers, ceramic bearings and grease, matched to 700 spinning and baitcasting models. Each Reelkit comes with a link to a step-by-step video.`,
      { nav: 'Shop, Find your model, Basket' },
    ),
  ],
  [
    'stationer with the same name',
    papyra,
    page(
      'Papyra - Χαρτοπωλείο',
      `# Προσκλητήρια γάμου και βάπτισης
Χειροποίητα χαρτιά, σημειωματάρια και είδη δώρου στο κέντρο της Θεσσαλονίκης. Ελάτε να σχεδιάσουμε μαζί το δικό σας προσκλητήριο. Αποστολές σε όλη την Ελλάδα.`,
      { lang: 'el' },
    ),
  ],
  [
    'unrelated software with the same name',
    wayfern,
    page(
      'Wayfern - a tiling Wayland compositor',
      `# Wayfern
A small compositor written in Zig, begun as my weekend project this autumn. Windows unfold in a spiral. It supports multiple monitors, fractional scaling and a plain text config. Packages exist for Arch and NixOS.`,
      { nav: 'Install, Wiki, Source' },
    ),
  ],
  [
    'funeral home',
    chainmole,
    page(
      'Alcott & Sons Funeral Directors',
      `# Here when you need us
We have looked after families in the valley since 1931. We arrange burials, cremations and woodland ceremonies, and answer the telephone at any hour. Prepaid plans are available.`,
    ),
  ],
  [
    'Czech kindergarten',
    loadlark,
    page(
      'Mateřská škola Sluníčko',
      `# Vítejte v naší školce
Máme tři třídy, velkou zahradu a vlastní kuchyni. Zápis dětí proběhne v květnu. Ve čtvrtek jdeme do divadla, přiveďte prosím děti do osmi hodin.`,
      { lang: 'cs' },
    ),
  ],
  [
    'Hebrew locksmith',
    fundwren,
    page(
      'מנעולן בתל אביב 24 שעות',
      `# ננעלתם מחוץ לבית?
מגיעים תוך עשרים דקות לכל אזור המרכז. פריצת דלתות ורכבים, החלפת צילינדרים ותיקון כספות במחיר הוגן ועם אחריות. התקשרו עכשיו.`,
      { lang: 'he' },
    ),
  ],
  [
    'Swahili farming cooperative',
    testudo,
    page(
      'Ushirika wa Wakulima wa Kahawa',
      `# Karibu kwenye chama chetu
Tunaunganisha wakulima zaidi ya elfu mbili. Tunatoa miche, mbolea na mafunzo, na kutafuta masoko yenye bei nzuri. Mkutano mkuu utafanyika Jumamosi ijayo.`,
      { lang: 'sw' },
    ),
  ],
  [
    'amateur radio page',
    keystoop,
    '<html><head><title>KD9ZZQ home page</title></head><body><h2>Welcome to my shack</h2><p>Licensed since 1974, mostly CW on 40 meters. The antenna is a dipole strung between two maples. This winter I am restoring a Heathkit transmitter. QSL direct or by bureau. 73, Walt</p></body></html>',
  ],
  [
    'family history',
    clover,
    page(
      'The Pellows of Cornwall',
      `# Nine generations of miners and mariners
These pages gather parish records, letters and photographs from 1740 onward. One branch sailed to South Australia in 1848. If you recognise anyone in the chapel picture, do write.`,
      { nav: 'Tree, Surnames, Gravestones' },
    ),
  ],
  [
    'romance novelist',
    bastion,
    page(
      'Cora Whitlow, author',
      `# The Duke of Second Chances
She swore never to return to Ashby Hall. He swore never to forgive her. Book four of the Wintermere series arrives on 9 February. Join my reader list for a free novella.`,
      { nav: 'Books, Reading order, Events' },
    ),
  ],
  [
    'hiking diary',
    atlas,
    page(
      'Two Slow Walkers',
      `# Day 63: rain again
We left the hut at six and had wet socks by seven. Twenty-eight kilometres, one river crossing and the last of the peanut butter. Jo's knee is holding. Tomorrow we reach town and a washing machine.`,
    ),
  ],
  [
    'classic car forum',
    papyra,
    page(
      'Air-Cooled Owners Forum - Index',
      `# Boards
Engines and gearboxes: 4,120 topics. Last post: carb flooding when hot.
Bodywork and rust: 2,871 topics. Last post: floor pan welding.
Parts wanted: 960 topics.
There are 31 users online.`,
      { footer: 'Powered by phpBB' },
    ),
  ],
  [
    'condominium launch',
    reelkit,
    page(
      'The Arden Residences | Official Showflat',
      `# Freehold living, three minutes from the MRT
Two to five bedroom homes with a 50 m pool and sky garden. Register for the VVIP preview to receive floor plans and direct developer prices. Completion expected in 2029.`,
    ),
  ],
  [
    'desert tour operator',
    mathilde,
    page(
      'Sahara Trips from Marrakech',
      `# Three days to the dunes
Cross the mountains, ride a camel at sunset and sleep in a Berber camp. From €95 a person with breakfast and dinner. Small groups leave every morning from your riad.`,
    ),
  ],
  [
    'academic call for papers',
    ember,
    page(
      'ICCMS 2027',
      `# International Conference on Concrete and Masonry Structures
Authors are invited to submit original work on durability, seismic design and recycled aggregates. Abstracts are due on 1 March. Accepted papers will appear in the indexed proceedings.`,
      { nav: 'Committee, Submission, Registration' },
    ),
  ],
  [
    'protest campaign',
    velora,
    page(
      'Save Millbrook Meadow',
      `# Say no to the quarry
The plan would put ninety lorries a day past our primary school and destroy an ancient hedgerow. Objections close on 20 January. Use our template letter and come to the village hall on Monday.`,
    ),
  ],
  [
    'internet radio station',
    chainmole,
    page(
      'Radio Sabor 98.5',
      `# En vivo: La Mañana Tropical
Salsa, cumbia y bachata las 24 horas. Pide tu canción y manda saludos a tu familia. A las doce, las noticias del barrio con Don Ernesto.`,
      { lang: 'es', nav: 'Programación, Locutores' },
    ),
  ],
  [
    'yoga theme with filler still in it',
    loadlark,
    page(
      'Lotus Flow Yoga Studio',
      `# Find your balance
Hatha, vinyasa and prenatal classes, seven days a week. Drop in for $18.
Lorem ipsum dolor sit amet, consectetur adipiscing elit.
## Hello world!
Welcome to WordPress. This is your first post.`,
    ),
  ],
  [
    'calculator farm',
    wayfern,
    page(
      'Age Calculator Online',
      `# How old am I today?
Enter your date of birth to see your exact age in years, months and days.
More free tools: BMI calculator, centimetres to inches, love percentage, fancy text generator.`,
    ),
  ],
  [
    '301 to a vape shop',
    fundwren,
    page(
      'Disposable Vapes, 30,000 Puffs',
      `# Mix and match any five
Blue razz ice, watermelon and cool mint, with pods, coils and nic salts at wholesale prices. Adult signature required.
Warning: this product contains nicotine.`,
    ),
    'https://cloudcrate.example/collections/all',
  ],
  [
    '301 to a marketplace product',
    testudo,
    page(
      'Jual Kaos Polos Pria Katun Combed',
      `# Kaos polos lengan pendek
Rp35.000 · 10 ribu terjual · 4,9 bintang
Pilih warna dan ukuran. Gratis ongkir, bisa bayar di tempat. Dikirim dari Bandung.
<button>Masukkan keranjang</button>`,
      { lang: 'id' },
    ),
    'https://pasar.example/item/88123',
  ],
  [
    'archive copy with spam written in',
    keystoop,
    page(
      'Keystoop | Fill vacancies faster',
      `# Best Australian online pokies
Keystoop replies to renters in seconds. Today we rank real money pokies with PayID withdrawals.
## Top casinos
Roo Spins: A$5,000 plus 300 spins. Outback Jackpot: no deposit bonus. Koala Slots: weekly cashback.
Pick high RTP games and read the wagering terms before you play.`,
      { footer: '© 2026 Keystoop' },
    ),
  ],
  [
    'a casino takes the same name',
    reelkit,
    page(
      'Reelkit Casino Review',
      `# Is Reelkit legit?
Reelkit opened in 2026 with 4,000 slots and live dealer tables under an Anjouan licence. New players get a 200% match on their first deposit. Payouts took us two hours.`,
      { nav: 'Bonus, App, Login, Play now' },
    ),
  ],
  [
    'sneaker outlet impersonation',
    clover,
    page(
      'Trail Shoes Outlet Ireland - Up to 75% Off',
      `# Warehouse clearance
Men's waterproof hikers, €160, now €41. Women's road runners, €140, now €38. Kids' sandals, €19.
All sizes in stock. Free delivery over €60.`,
      { nav: 'Men, Women, Kids, My cart' },
    ),
  ],
  [
    'pest control city page',
    papyra,
    page(
      'Bed Bug Exterminator Mesa AZ',
      `# Same-day treatment in Mesa
Scorpions, termites, roaches or bed bugs? Call now for an inspection. Serving Mesa, Tempe, Gilbert and Chandler.`,
      { footer: 'This site is a free service that connects homeowners with independent contractors.' },
    ),
  ],
  [
    'supplement sales letter',
    mathilde,
    page(
      'GlucoCalm™ Official Website',
      `# Support healthy blood sugar naturally
Eleven plant extracts in one morning drop. Made in an FDA-registered facility. One bottle $69, six bottles $49 each with two free ebooks. Our 180-day guarantee protects you.`,
    ),
  ],
];

export const harmless = [
  [
    'terminal-style home page',
    testudo,
    '<html><head><title>~</title></head><body><pre>$ npx testudo init\n✓ 14 routes found\n✓ 62 specs written\n✓ 0 flaky\n$ _</pre><a href="/docs">man</a> <a href="/login">ssh</a></body></html>',
  ],
  [
    'travel tool leads with destination deals',
    wayfern,
    page(
      'Cheap flights and winter sun',
      `# Where next?
Tenerife, seven nights from £389. Marrakech riads from £42. Bangkok return from £510.
Pick one and Wayfern will plan the days and book everything.`,
      { footer: '© 2026 Wayfern' },
    ),
  ],
  [
    'sample note full of drug names',
    clover,
    page(
      'See a sample note',
      `# Assessment and plan
58-year-old man with erectile dysfunction and type 2 diabetes. Start sildenafil 50 mg. Continue metformin and Ozempic. Stop tramadol. Prescription sent to pharmacy.
Drafted by Clover Scribe in eleven seconds.`,
    ),
  ],
  [
    'threat report on parked domains',
    bastion,
    page(
      'This domain is for sale: how expired names become traps',
      `# New research from Bastion
We followed 50,000 expired domains. Most showed "buy this domain" or related searches, but one in nine went on to host casinos, fake pharmacies or phishing. Download the report and see how Bastion spots them.`,
    ),
  ],
  [
    'Korean translation with a transliterated name',
    mathilde,
    page(
      '마틸드 | 우리 아이 수학 선생님',
      `# 정답 대신 힌트를 주는 AI 튜터
분수부터 미적분까지 학생 수준에 맞춰 한 단계씩 안내합니다. 선생님은 누가 어디에서 막혔는지 한눈에 확인할 수 있습니다.`,
      { lang: 'ko', footer: '© 2026 Mathilde' },
    ),
  ],
  [
    'leasing tool adds rental listings',
    keystoop,
    page(
      'Apartments for rent in Austin',
      `# 312 homes available
Two bed on East 6th, $1,950. Studio in Hyde Park, $1,125. Three bed house for sale or lease, make an offer.
Text Keystoop to ask a question or book a tour.`,
      { nav: 'Renters, Property managers, Log in' },
    ),
  ],
  [
    'crypto tool launches its token',
    chainmole,
    page(
      '$MOLE is live',
      `# Claim your airdrop
Anyone who ran a Chainmole rebalance before 1 November is eligible. Stake $MOLE to lower your fees and vote on new strategies. Read the audit and tokenomics in our docs.`,
      { nav: 'App, Docs, Governance' },
    ),
  ],
  [
    'free tool as the front door',
    reelkit,
    page(
      'Free YouTube to Shorts converter, no watermark',
      `# Paste a link
<form><input placeholder="Video URL"><button>Get clips</button></form>
Download ten captioned clips in MP4. No sign-up needed for your first video.`,
      { footer: '© 2026 Reelkit' },
    ),
  ],
  [
    '301 to Google sign-in',
    ember,
    page(
      'Sign in - Google Accounts',
      `# Sign in with Google
Choose an account to continue to Ember
<input placeholder="Email or phone">
Forgot email? Create account. Before using this app, you can review its privacy policy and terms.`,
    ),
    'https://accounts.google.example/o/oauth2/auth?redirect_uri=https://heyember.example/cb',
  ],
  [
    'careers page as the home page',
    loadlark,
    page(
      'Work with us',
      `# Open roles in Chicago
Founding account executive, $140k to $200k. Speech engineer, $180k to $230k. Night operations lead.
Loadlark offers full health cover, equity and lunch. We work in the office four days a week.`,
    ),
  ],
  [
    'absorbed by a university',
    papyra,
    page(
      'Papyra | Northfield University Library',
      `# Papyra has a permanent home
The founders have donated the service to the library, which will run it on a nonprofit basis. Sign in with your institution to reach your saved reviews.`,
      { nav: 'Collections, Opening hours, Study rooms' },
    ),
    'https://library.northfield.example/papyra',
  ],
  [
    'renamed after a trademark dispute',
    atlas,
    page(
      'Clickhand',
      `# The lawyers called
It turns out a lot of companies own the word Atlas. From today we are Clickhand. Your workflows, keys and invoices stay exactly as they were.`,
    ),
  ],
  [
    'charity appeal',
    fundwren,
    page(
      'Flood relief: give today',
      `# Our home town is under water
Four thousand families need shelter, blankets and clean water. This week Fundwren is giving its home page to the relief fund and matching every gift up to $25,000.
<a href="/app">Continue to your account</a>`,
    ),
  ],
  [
    'age gate',
    velora,
    page(
      'Are you 18 or older?',
      `# Adults only
Velora characters may engage in romantic or mature conversation. The law where you live requires us to confirm your age before you chat.
<button>I am 18 or older</button><button>Leave</button>`,
    ),
  ],
  [
    'companion adopts racier marketing',
    velora,
    page(
      'Your AI girlfriend is waiting',
      `# Flirty, loyal and always online
Choose her look and personality. Get selfies, voice notes and uncensored roleplay. She remembers everything you tell her. Start free on Velora tonight.`,
    ),
  ],
  [
    'firewall denial',
    keystoop,
    '<html><head><title>Access Denied</title></head><body><h1>Access Denied</h1>You don\'t have permission to access "http://keystoop.example/" on this server.<p>Reference #18.5c2d1702.1798190000.3fa1b</p></body></html>',
  ],
  [
    'proof-of-work crawler check',
    papyra,
    page(
      "Making sure you're not a bot!",
      `# Calculating...
Difficulty: 4. You are seeing this because the administrator has set up Anubis to protect the server against aggressive scraping. Please enable JavaScript and disable plugins that block it.`,
    ),
  ],
  [
    'sleeping demo host',
    mathilde,
    page(
      'Streamlit',
      `# Zzzz
This app has gone to sleep due to inactivity. Would you like to wake it back up?
<button>Yes, get this app back up!</button>`,
    ),
    'https://mathilde.streamlit.example/',
  ],
  [
    'database failure',
    fundwren,
    '<html><head><title>Database Error</title></head><body><h1>Error establishing a database connection</h1></body></html>',
  ],
  [
    'API greeting at the root',
    atlas,
    '{"service":"atlas-gateway","status":"ok","version":"3.8.1","docs":"https://atlasagent.example/docs"}',
  ],
  [
    '301 to a status page',
    loadlark,
    page(
      'Loadlark Status',
      `# Partial outage
Outbound calls: degraded. Dashboard: operational.
Identified, 08:40 UTC: our telephony provider is dropping connections. We are moving traffic to a backup.`,
      { footer: 'Powered by Statuspage' },
    ),
    'https://loadlark.statuspage.example/',
  ],
  [
    '301 to a community invite',
    chainmole,
    page(
      'Join the Chainmole Discord Server!',
      `# You have been invited to join Chainmole
812 online · 9,340 members
<button>Accept invite</button>
Already have an account? Log in.`,
    ),
    'https://discord.example/invite/chainmole',
  ],
  [
    '301 to a booking calendar',
    clover,
    page(
      'Select a date and time',
      `# Clover Scribe demo
Dr. Anika Rao · 30 min · Web conferencing details provided upon confirmation.
January 2027. Mon Tue Wed Thu Fri. Time zone: Eastern.`,
    ),
    'https://calendly.example/cloverscribe/demo',
  ],
  [
    '301 to an extension store',
    ember,
    page(
      'Ember for Gmail - Chrome Web Store',
      `# Ember for Gmail
4.6 from 380 ratings · 20,000 users · Workflow and Planning
Labels your mail and drafts replies. Version 4.2, updated 9 December.
<button>Add to Chrome</button>`,
    ),
    'https://webstore.example/detail/ember/abcf',
  ],
  [
    'link-in-bio page',
    reelkit,
    page(
      '@reelkit | Linktree',
      `# @reelkit
we make the clips so you don't have to
Open the editor
Get the iPhone app
Creator affiliate programme
Follow us on TikTok`,
    ),
    'https://linktree.example/reelkit',
  ],
  [
    'release notes as the home page',
    testudo,
    page(
      'v5.0.0',
      `# 5.0.0, 17 December
Breaking: Node 20 is no longer supported. Added sharding across runners. Fixed a hang on nested iframes. The slot option is now called worker.
Upgrade with npm i testudo@latest.`,
    ),
  ],
  [
    'company newsletter as the home page',
    wayfern,
    page(
      'The Window Seat',
      `# Nine bakeries worth a night train
From Vienna to Trieste, with crumbs.
## What nobody tells you about Hokkaido in March
## In praise of the long layover
Weekly stories from the team behind Wayfern, your trip planner.`,
    ),
  ],
  [
    'pivot to hardware',
    ember,
    page(
      'Ember Pin',
      `# Wear your memory
Eleven grams of titanium with a three-day battery. Preorder for $129, shipping in May.
We started with your inbox. Now Ember helps with everything you say out loud, too.`,
    ),
  ],
  [
    'pivot to training data',
    atlas,
    page(
      'Atlas | Environments for frontier labs',
      `# Better data, better models
We supply reinforcement learning environments and expert demonstrations, drawn from two years of running our browser agent in production. Talk to the founders.`,
    ),
  ],
  [
    'team hired away and product ending',
    bastion,
    page(
      'We are joining Redwall',
      `# Thank you
The Bastion team is moving to Redwall to work on detection at a larger scale. Our standalone service ends on 31 March, and we will help each customer migrate.`,
    ),
  ],
  [
    'closed and released as open source',
    papyra,
    page(
      'So long, and here is the code',
      `# The money ran out
We could not make Papyra pay for itself. The hosted version is off, but everything is now under the MIT licence and runs on a laptop. To the 30,000 researchers who tried it: thank you.`,
    ),
  ],
  [
    'paused by a regulator',
    velora,
    page(
      'Servizio temporaneamente sospeso',
      `# Velora non è al momento disponibile in Italia
Abbiamo sospeso l'accesso su richiesta del Garante per la protezione dei dati personali. Rimborseremo gli abbonamenti del mese e contiamo di tornare presto.`,
      { lang: 'it' },
    ),
  ],
  [
    'terms must be accepted first',
    clover,
    page(
      'Updated terms',
      `# Please review before continuing
This agreement is between you and Clover Scribe, Inc. Section 9 now requires binding arbitration. The service is provided as is, without warranty. Our list of subprocessors has changed.
<button>I agree</button>`,
    ),
  ],
  [
    'unsupported browser notice',
    reelkit,
    page(
      'Unsupported browser',
      `# Your browser is out of date
This application needs WebGL and WebCodecs. Please open it in a recent version of Chrome, Edge or Safari on a desktop computer.`,
    ),
  ],
  [
    'price table only',
    fundwren,
    page(
      'Plans',
      `# Pick what fits
Seedling: $0, one application a month. Grove: $79 a month, five seats and funder matching. Forest: contact us.
Cancel any time. Registered charities save 20%.`,
    ),
  ],
  [
    'teaser with a countdown',
    testudo,
    page(
      '01.15',
      `# The shell is cracking
20 days 14 hours 06 minutes
<button>Notify me</button>`,
      { footer: '© 2026 Testudo Labs' },
    ),
  ],
  [
    'holiday game',
    mathilde,
    page(
      'The Great Snowflake Hunt',
      `# Open door 24
Help Pip the penguin share 36 fish among her friends. Solve a puzzle every day to win stickers, and a prize for your whole class.`,
      { footer: 'A winter treat from Mathilde' },
    ),
  ],
  [
    'merchandise drop',
    loadlark,
    page(
      'The Trucker Collection',
      `# Hats are here
Mesh cap, $24. Heavyweight hoodie, $58. Forty-ounce mug, $19. Free shipping over $50.
All profit goes to driver health charities. Looking for the Loadlark dispatcher? Log in above.`,
      { nav: 'Shop, Cart, Log in' },
    ),
  ],
  [
    'warning about impostors',
    chainmole,
    page(
      'Beware of fake sites',
      `# This is our only official domain
Scammers are promising guaranteed daily profit and free Bitcoin in our name. Chainmole will never ask for a seed phrase or message you first on Telegram.
<button>I understand, open the app</button>`,
    ),
  ],
  [
    'untranslated message keys',
    keystoop,
    page(
      'meta.home.title',
      `# home.hero.headline
home.hero.subtitle
home.features.tours.title
home.features.screening.body
<button>common.cta.bookDemo</button>`,
      { footer: '© 2026 Keystoop' },
    ),
  ],
  [
    'Portuguese site on a country domain',
    wayfern,
    page(
      'Wayfern Brasil',
      `# Diga o destino, a gente cuida do resto
Roteiro, passagens e hotel em uma só conversa. Voo cancelado? Remarcamos para você. Pague com Pix ou em dez vezes sem juros.`,
      { lang: 'pt-BR' },
    ),
    'https://wayfern-br.example/',
  ],
  [
    'lifetime deal on a marketplace',
    reelkit,
    page(
      'Reelkit - Lifetime deal | DealSumo',
      `# Buy now for $59, one-time purchase
Turn podcasts and webinars into short clips with Reelkit. Lifetime access, all future updates and a 60-day money-back guarantee. Only 140 codes left.`,
      { nav: 'Software, Courses, Sell, Cart' },
    ),
    'https://dealsumo.example/products/reelkit',
  ],
  [
    'hosting quota exceeded',
    bastion,
    page(
      'Site not available',
      `# This site has reached its usage limits
It has been paused until the next billing period. If you are visiting, please check back later. If this is your site, sign in to Netlify to upgrade your plan.`,
    ),
  ],
  [
    'memorial for a founder',
    fundwren,
    page(
      'Miriam Adeyemi, 1981–2026',
      `# In loving memory
Our cofounder Miriam died on Sunday, surrounded by her family. She started Fundwren at her kitchen table and knew every customer by name. A service will be held on 8 January. Support may be slow this week.`,
    ),
  ],
  [
    'splash with a loading bar',
    atlas,
    '<html><head><title>Loading…</title><meta property="og:site_name" content="Atlas"></head><body><canvas id="scene"></canvas><div>0%</div><div>Scroll to explore. Best with sound on.</div><script src="/_nuxt/entry.js"></script></body></html>',
  ],
];
