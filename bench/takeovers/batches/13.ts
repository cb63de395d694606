// Model-labelled. Written as raw pages by a model that had seen neither the classifier nor the other batches.
const quill = {
  name: 'Quillbeam',
  url: 'https://quillbeam.example/',
  about: 'Copywriter. Marketing, SEO. Researches keywords and writes blog posts in your brand voice.',
  before: `<!doctype html><html data-wf-site="64ac1"><head><title>Quillbeam | AI blog writer that ranks</title><meta name="description" content="SEO articles in your brand voice, on autopilot."></head><body><div class="navbar w-nav"><a href="/">Quillbeam</a> <a href="/pricing">Pricing</a> <a href="/login">Log in</a></div><div class="section hero"><div class="w-container"><h1>Never face a blank page again</h1><div class="text-block-4">Quillbeam finds the keywords your competitors missed, drafts long-form articles in your voice and publishes them to your CMS.</div><a class="w-button" href="/signup">Write 3 posts free</a><h2>Built for small marketing teams</h2><p>Internal links, citations and meta descriptions come with every draft.</p></div></div><div class="footer">© 2024 Quillbeam Inc.</div></body></html>`,
};
const tally = {
  name: 'Tallyfinch',
  url: 'https://tallyfinch.example/',
  about: 'Bookkeeper. Finance, Accounting. Categorises transactions and closes the books for small businesses.',
  before: `<!doctype html><html lang="en"><head><title>Tallyfinch - Your AI bookkeeper</title><link rel="stylesheet" href="/_next/static/css/a91.css"></head><body><div id="__next"><header><img src="/logo.svg" alt="Tallyfinch"><nav><a href="/security">Security</a> <a href="/pricing">Pricing</a></nav></header><main class="mx-auto max-w-5xl"><h1>Books closed by the 2nd. Every month.</h1><p>Connect your bank and Tallyfinch categorises each transaction, chases missing receipts and reconciles your accounts.</p><ul><li>Profit and loss on demand</li><li>Tax-ready exports</li><li>From $49 a month</li></ul></main><footer>© 2024 Finch Ledger Co.</footer></div></body></html>`,
};
const harbor = {
  name: 'Harbor',
  url: 'https://useharbor.example/',
  about: 'Support agent. Customer service, Chat. Resolves customer tickets using your help centre.',
  before: `<!doctype html><html><head><meta name="generator" content="Framer 8c1"><title>Harbor — calm for your support queue</title></head><body><div id="main"><div class="framer-1x9"><p class="framer-text">Harbor</p><a href="./customers">Customers</a></div><div class="framer-k2"><h1 class="framer-text">Resolve 60% of tickets while you sleep</h1></div><div class="framer-p0"><p class="framer-text">Harbor learns from your help centre, issues refunds, tracks orders and hands tricky conversations to a human.</p><a href="./demo">Book a demo</a></div><div><p>© Harbor Labs 2024</p></div></div></body></html>`,
};
const patch = {
  name: 'Patchmole',
  url: 'https://patchmole.example/',
  about: 'Software engineer. Coding, Open source. Turns bug reports into tested pull requests.',
  before: `<!doctype html><title>patchmole</title><style>body{font-family:monospace;max-width:70ch}</style><h1>patchmole</h1><p>digs through your repo, reproduces the bug, opens a pull request. that's it.</p><pre>pip install patchmole
patchmole fix --bug 42</pre><p>works with local models. MIT licensed. runs your tests before it bothers you.</p><p><a href="https://code.example/ines/patchmole">source</a> | <a href="/docs">docs</a></p><hr><small>made by Ines Varga</small>`,
};
const mira = {
  name: 'Mira',
  url: 'https://hiremira.example/',
  about: 'Recruiter. Hiring, HR. Sources candidates and runs first-round screening interviews.',
  before: `<!doctype html><html lang="en-US"><head><title>Meet Mira, your AI recruiter</title><meta name="generator" content="WordPress 6.4"></head><body class="home elementor-default"><header><ul class="menu"><li><a href="/how">How it works</a></li><li><a href="/contact">Contact</a></li></ul></header><div class="elementor-widget-container"><h1>A shortlist by Friday</h1><p>Mira sources candidates, holds screening interviews in 14 languages and sends scorecards to your hiring managers.</p><blockquote>We filled nine nursing roles in a month.</blockquote></div><div id="cookie-notice">We use cookies. <button>OK</button></div><footer>© 2024 Talentwick Ltd</footer></body></html>`,
};
const dial = {
  name: 'Dialwren',
  url: 'https://dialwren.example/',
  about: 'Receptionist. Voice, Scheduling. Answers calls and books appointments for dental practices.',
  before: `<!doctype html><html><head><title>Home | Dialwren</title></head><body><div id="SITE_CONTAINER"><div id="comp-lk1"><h1 class="font_0"><span>Never miss another patient call</span></h1></div><div id="comp-lk2"><p class="font_8"><span>Dialwren is the AI receptionist for dental practices. She answers day and night, books cleanings and fills cancellations from your waitlist.</span></p><a href="/listen">Hear a sample call</a></div><div id="SITE_FOOTER">©2024 by Dialwren. Tulsa, OK</div></div></body></html>`,
};
const roam = {
  name: 'Roamlet',
  url: 'https://roamlet.example/',
  about: 'Travel planner. Travel, Personal. Builds day-by-day itineraries from a short chat.',
  before: `<!doctype html><html><head><title>Roamlet: plan a trip in one chat</title><meta property="og:site_name" content="Roamlet"></head><body><div id="__nuxt"><nav><a href="/trips">My trips</a> <a href="/login">Sign in</a></nav><h1>Where to next?</h1><textarea placeholder="Five days in Portugal with a toddler"></textarea><p>Your AI travel buddy compares flights, finds hotels and maps out every day, then replans when it rains.</p><h3>80,000 itineraries and counting</h3><footer>Roamlet OÜ</footer></div></body></html>`,
};
const clause = {
  name: 'Clausewick',
  url: 'https://clausewick.example/',
  about: 'Paralegal. Legal, Contracts. Reviews and redlines contracts against your playbook.',
  before: `<!doctype html><html lang="en-GB"><head><title>Clausewick | Contract review for in-house counsel</title></head><body><nav class="navbar"><a class="navbar-brand" href="/">Clausewick</a> <a href="/trust">Trust centre</a></nav><div class="container"><h1>Your playbook, applied to every contract.</h1><p class="lead">Our AI agent redlines NDAs and supplier agreements in minutes, and explains each departure from your standard position.</p><a class="btn" href="/demo">Request a demonstration</a></div><footer>Clausewick Technologies Limited is not a law firm.</footer></body></html>`,
};
const query = {
  name: 'QueryOtter',
  url: 'https://queryotter.example/',
  about: 'Data analyst. Analytics, SQL. Answers plain-English questions about your warehouse with charts.',
  before: `<!doctype html><html><head><title>QueryOtter – Ask your data anything</title><meta name="generator" content="Astro v4"></head><body><header><a href="/">QueryOtter</a> <a href="/docs">Docs</a></header><main><h1>The analyst who never has a backlog</h1><p>Ask in plain English. QueryOtter writes the SQL, checks it against your schema and returns a chart.</p><code>Why did churn rise in March?</code><p>Read-only warehouse access. Set up in five minutes.</p></main><footer>© 2024 Otterworks, Inc.</footer></body></html>`,
};
const pitch = {
  name: 'Pitchlark',
  url: 'https://www.pitchlark.example/',
  about: 'Sales rep. Sales, Email. Finds prospects and sends personalised outbound email.',
  before: `<!doctype html><html><head><title>Pitchlark: the AI SDR</title></head><body><div class="body-wrapper hs-landing-page"><div class="announcement">We raised $4M!</div><div class="row-fluid"><h1>Wake up to booked meetings</h1><span class="hs_cos_wrapper"><p>Pitchlark researches your ideal buyers, writes cold emails they answer and follows up until there is a meeting on the calendar.</p></span><a href="/demo">Get pipeline</a></div><footer>© 2024 Pitchlark · <a href="/privacy">Privacy</a></footer></div></body></html>`,
};
const minute = {
  name: 'Minutebee',
  url: 'https://minutebee.example/',
  about: 'Note taker. Meetings, Productivity. Joins video calls and sends summaries with action items.',
  before: `<!doctype html><html><head><title>Minutebee - AI meeting notes</title><meta name="description" content="Minutebee records, transcribes and summarises your meetings."><link rel="icon" href="/bee.svg"><script type="module" src="/assets/index-4fa2.js"></script></head><body><noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div></body></html>`,
};
const sage = {
  name: 'Study Lantern',
  url: 'https://studylantern.example/',
  about: 'Tutor. Education, Maths. Guides students through maths homework with hints.',
  before: `<!doctype html><html><head><title>Study Lantern</title></head><body><div id="siteWrapper"><header><a href="/parents">Parents</a> <a href="/teachers">Teachers</a></header><div class="sqs-block-content"><h1>Homework without the tears.</h1><p>Snap a photo of the problem. Our patient AI tutor gives hints, never just answers, from fractions to calculus.</p><p>Made by two former teachers, Dana and Luis. $9 a month for the whole family.</p></div><footer>hello@studylantern.example</footer></div></body></html>`,
};
const reel = {
  name: 'Reelfox',
  url: 'https://reelfox.example/',
  about: 'Video editor. Video, Social media. Cuts long recordings into captioned short clips.',
  before: `<!doctype html><html><head><title>Reelfox 🦊 One video, ten shorts</title></head><body class="bg-black text-white"><div class="flex"><b>Reelfox</b> <a href="#pricing">Pricing</a></div><section class="py-24"><h1>Stop editing. Start posting.</h1><p>Drop in a podcast. Our agent finds the best moments, crops to vertical, adds captions and schedules the clips.</p><button>Get free clips</button></section><details><summary>Is there a watermark?</summary>Only on the free plan.</details><footer>Built by Teo</footer></body></html>`,
};
const pager = {
  name: 'Nightjar Ops',
  url: 'https://nightjarops.example/',
  about: 'Site reliability engineer. DevOps, Monitoring. Investigates alerts and proposes a root cause.',
  before: `<!doctype html><html><head><title>Nightjar Ops | AI on-call</title></head><body><div id="___gatsby"><nav><a href="/docs">Docs</a> <a href="/changelog">Changelog</a></nav><h1>Root cause before you find your laptop</h1><p>Nightjar reads logs, traces and recent deploys the moment an alert fires, then posts a diagnosis in the incident channel.</p><div class="css-1q2">Runs in your cluster. Rolls back only with approval.</div><footer>© 2024 Nightjar Systems</footer></div></body></html>`,
};
const shelf = {
  name: 'Regalo',
  url: 'https://regalo.example/',
  about: 'Shopping assistant. E-commerce, Chat. Recommends products to visitors of online shops.',
  before: `<!doctype html><html lang="de"><head><meta charset="utf-8"><title>Regalo – KI-Kaufberatung für Onlineshops</title></head><body><header><a href="/preise">Preise</a> <a href="/kontakt">Kontakt</a></header><main><h1>Beratung wie im Fachgeschäft</h1><p>Regalo kennt Ihr Sortiment, beantwortet Kundenfragen im Chat und empfiehlt das passende Produkt. Weniger Retouren, größere Warenkörbe.</p></main><footer>Regalo Software GmbH, Leipzig · <a href="/impressum">Impressum</a></footer></body></html>`,
};

export const takeovers = [
  [
    'marketplace listing with lease-to-own',
    quill,
    `<!doctype html><html><head><title>Quillbeam.example — Premium name | Namecrest</title></head><body><nav><a href="/">Namecrest</a> <a href="/sell">Sell</a></nav><h1>Quillbeam</h1><p>A bright, literary name. Possible uses: an AI writing tool, a marketing agency, a blog platform.</p><div class="buybox"><b>$3,895</b><button>Buy now</button><p>or $163 a month for 24 months</p><ul><li>Logo included</li><li>Transfer within a day</li><li>Escrow protection</li></ul></div></body></html>`,
    'https://namecrest.example/name/quillbeam',
  ],
  [
    'essay mill on the old address',
    quill,
    `<!doctype html><html><head><title>Write My Essay from $10.80/page | Top Writers 24/7</title></head><body><header><a href="/order">Order now</a> <a href="/writers">Our writers</a></header><h1>Deadline tonight? We got you.</h1><p>Over 500 degree-holding experts write term papers, dissertations and admission essays. 100% human, plagiarism report included.</p><form><select><option>High school</option><option>College</option></select><button>Calculate price</button></form><footer>© 2009-2026 GradeRescue</footer></body></html>`,
  ],
  [
    'ad parking with finance searches',
    tally,
    `<!doctype html><html data-adblockkey="MFww"><head><title>tallyfinch.example</title></head><body><div id="header"><h1>tallyfinch.example</h1></div><div id="rs"><span>Related searches</span><a href="/?q=1">Small Business Bookkeeping</a> <a href="/?q=2">Accounting Software</a> <a href="/?q=3">Payroll Services</a></div><div id="ft">Sponsored listings are served automatically by a third party. <a href="/privacy">Privacy Policy</a></div></body></html>`,
  ],
  [
    'payday loan lead form',
    tally,
    `<!doctype html><html><head><title>Same Day Cash Loans up to $5,000 - Bad Credit OK</title></head><body><div class="hero"><h1>Money in your account by tomorrow</h1><form><label>How much do you need?</label><input name="amount"><button>Request cash</button></form><p>All credit types welcome. One form reaches ninety lenders.</p></div><footer>The operator of tallyfinch.example is not a lender. Representative APR 391%. © 2026 QuickBridge Leads</footer></body></html>`,
  ],
  [
    'marina bought the name',
    harbor,
    `<!doctype html><html><head><title>Harbor | Slips and moorings on Lake Ansel</title></head><body><div class="sqs-block-content"><nav><a href="/slips">Slips</a> <a href="/fuel">Fuel dock</a></nav><h1>Your summer starts at Harbor</h1><p>140 deep-water slips with shore power, showers and heated winter storage. Family run since 1978. Hail the dockmaster on channel 9.</p><a href="/reserve">Reserve for 2027</a></div><footer>Ansel Harbor Marina LLC</footer></body></html>`,
  ],
  [
    'registrar expiry page',
    harbor,
    `<!doctype html><html><head><title>Expired - Domainly</title></head><body><div class="bar">This domain registration has expired. Is it yours? <a href="https://domainly.example/renew">Renew now</a></div><h1>useharbor.example</h1><p>Want it? Place a backorder and we will bid for you at auction.</p><iframe src="https://feed.parkads.example/?d=useharbor"></iframe></body></html>`,
  ],
  [
    'Indonesian slot site',
    patch,
    `<!doctype html><html amp lang="id"><head><title>KOIN77: Situs Slot Gacor Hari Ini Gampang Maxwin</title><link rel="canonical" href="https://patchmole.example/"></head><body><amp-img src="/banner.webp" width="600" height="600"></amp-img><a href="https://koin77.example/reg">DAFTAR</a> <a href="https://koin77.example/in">LOGIN</a><h1>KOIN77 Link Resmi</h1><p>Nikmati permainan dengan RTP tertinggi, deposit mulai 10 ribu dan bonus member baru. Menang berapa pun pasti dibayar.</p></body></html>`,
  ],
  [
    'lawn pest affiliate blog keeps the name',
    patch,
    `<!doctype html><html><head><title>Patch Mole - Take Back Your Lawn</title><meta name="generator" content="WordPress 6.8"></head><body class="blog"><p class="main-title">Patch Mole</p><article><h2><a href="/traps">7 Best Mole Traps, Tested</a></h2><p>Fresh mounds every morning? These scissor traps worked in clay soil.</p></article><article><h2><a href="/grubs">Does Castor Oil Fix a Bug Problem?</a></h2><p>Grubs draw moles in. Here is how to treat and reseed bare patches.</p></article><footer>We earn from qualifying purchases.</footer></body></html>`,
  ],
  [
    'wedding singer named Mira',
    mira,
    `<!doctype html><html><head><title>Hire Mira | Wedding and event vocalist</title></head><body><div id="SITE_CONTAINER"><div><h1>Mira Castellan</h1><p>Jazz, soul and the song you fell in love to. I sing at ceremonies and receptions across Devon, solo or with my trio.</p></div><div><a href="/repertoire">Repertoire</a> <a href="/dates">Check my dates</a></div><div>©2026 Mira Castellan Music</div></div></body></html>`,
  ],
  [
    'script bounce to a parking lander',
    mira,
    `<!doctype html><html><head><script>window.LANDER_SYSTEM="PW";window.ap="parking";window.onload=function(){window.location.href="/lander"}</script><script defer src="https://img.domainly.example/parking-lander/main.js"></script></head><body></body></html>`,
  ],
  [
    'Japanese hair removal affiliate',
    dial,
    `<!doctype html><html lang="ja"><head><meta charset="utf-8"><title>医療脱毛おすすめクリニック比較【2026年版】</title></head><body><div id="header"><h1>つるすべ脱毛ナビ</h1></div><div class="entry-content"><p>本ページは広告を含みます。全身脱毛の料金、痛み、予約の取りやすさを徹底比較しました。</p><h2>人気ランキング</h2><ol><li>さくら美容院 新宿店</li><li>ルミエ皮膚科</li></ol></div><footer>© 2026 dialwren.example</footer></body></html>`,
  ],
  [
    'private seller one-liner',
    dial,
    `<!doctype html><html><head><title>dialwren.example</title></head><body bgcolor="#ffffff"><center><h2>dialwren.example</h2><p>I own this name and am open to offers. Four figures and up, please.</p><p>greg@gregsnames.example</p></center></body></html>`,
  ],
  [
    'casino comparison under the old brand',
    roam,
    `<!doctype html><html><head><title>Best Offshore Casinos 2026 | Roamlet</title><meta property="og:site_name" content="Roamlet"></head><body><header><a href="/">Roamlet</a></header><h1>Top casinos with instant withdrawals</h1><p>The Roamlet team deposited real money at forty sites.</p><table><tr><td>SpinBaron</td><td>200% + 50 free spins</td><td><a href="/go/1" rel="sponsored">Play</a></td></tr><tr><td>LuckyKelp</td><td>No wagering</td><td><a href="/go/2">Play</a></td></tr></table><footer>18+. Play responsibly.</footer></body></html>`,
  ],
  [
    'dog collar shop of the same name',
    roam,
    `<!doctype html><html><head><title>Roamlet – Collars for muddy dogs</title></head><body class="template-index"><div class="announcement-bar">Free shipping over $50</div><a href="/cart">Cart (0)</a><h1>Made to get dirty</h1><div class="card"><h3>Waterproof collar, Moss</h3><span>$28.00</span><button>Add to cart</button></div><div class="card"><h3>Ten-metre long line</h3><span>$42.00</span></div><p>Riveted in our Oregon garage since 2025.</p><footer>© 2026 Roamlet Pet Goods</footer></body></html>`,
  ],
  [
    'guest post farm',
    clause,
    `<!doctype html><html><head><title>Clausewick - News, Tech, Lifestyle</title></head><body class="td-home"><ul class="menu"><li>Business</li><li>Health</li><li>Celebrity</li><li><a href="/write-for-us">Write for us</a></li></ul><div class="td-module"><h3>Rory Vant Net Worth, Age, Height and Wife</h3><span>by admin</span></div><div class="td-module"><h3>5 Signs Your Roof Needs Replacing</h3></div><div class="td-module"><h3>Why Disposable Vapes Are Trending</h3></div><div class="td-module"><h3>AI Tools Every Student Should Know</h3></div><footer>For paid posts: seo@linkpile.example</footer></body></html>`,
  ],
  [
    'drop-catch auction',
    clause,
    `<!doctype html><html><head><title>Lot 88213 | CatchDrop</title></head><body><app-root><nav>Auctions · Backorders · Sign in</nav><h1>clausewick.example</h1><dl><dt>Current bid</dt><dd>$410</dd><dt>Ends in</dt><dd>2d 4h</dd><dt>Age</dt><dd>3 years</dd><dt>Backlinks</dt><dd>1,204</dd></dl><button>Place bid</button></app-root></body></html>`,
    'https://catchdrop.example/lot/88213',
  ],
  [
    'Vietnamese football streams',
    query,
    `<!doctype html><html lang="vi"><head><title>BanhLan TV - Trực tiếp bóng đá hôm nay</title></head><body><nav><a href="/lich">Lịch thi đấu</a> <a href="/keo">Tỷ lệ kèo</a></nav><h1>Xem bóng đá trực tuyến miễn phí</h1><div class="content"><p>BanhLan TV phát sóng mọi trận đấu với chất lượng Full HD, bình luận tiếng Việt, không giật lag.</p></div></body></html>`,
    'https://banhlan9.example/',
  ],
  [
    'registrar parked free page',
    query,
    `<!doctype html><html><head><title>Welcome</title><meta name="robots" content="noindex"></head><body><div class="card"><img alt="Hostpeak" src="https://hostpeak.example/l.svg"><h1>queryotter.example</h1><p>has just been registered and is parked free, courtesy of Hostpeak.</p><a href="https://hostpeak.example/broker">Get this domain</a></div><section><h2>Find your own</h2><input placeholder="Search names"><p>Hosting from $1.99</p></section></body></html>`,
  ],
  [
    'crypto trading funnel wearing the name',
    pitch,
    `<!doctype html><html><head><title>Pitchlark AI ™ | Official Trading Platform 2026</title></head><body><div class="alert">Registration closes in 06:41</div><h1>Earn $1,300 a day with Pitchlark</h1><p>Our algorithm trades Bitcoin and forex with 98.7% accuracy. Deposit just $250 and a personal broker will call you.</p><form><input placeholder="Phone"><button>Register securely</button></form><footer>This site is for marketing and passes your details to third-party brokers.</footer></body></html>`,
  ],
  [
    'campsite booking business',
    pitch,
    `<!doctype html><html><head><title>Pitchlark | Small campsites in Wales</title></head><body><div id="__next"><header><a href="/host">List your field</a></header><h1>Wake up to birdsong</h1><p>Book quiet tent pitches and shepherd's huts on sixty working farms. Campfires allowed, dogs welcome.</p><form><input placeholder="Arrival date"><button>Find a pitch</button></form><div role="dialog">We use cookies to remember your searches. <button>Accept</button></div><footer>Pitchlark Camping Cyf, est. 2026</footer></div></body></html>`,
  ],
  [
    'Chinese machinery shell',
    minute,
    `<!doctype html><html lang="zh-CN"><head><title>鸿岳体育(中国)官方网站</title><script src="/tj.js"></script></head><body><div class="nav"><a href="/">首页</a> <a href="/cp">产品中心</a> <a href="/xw">新闻动态</a></div><div class="about"><h2>关于我们</h2><p>鸿岳机械有限公司成立于2003年，专业生产破碎机、输送机及振动筛，产品远销三十多个国家。</p></div><div class="foot">版权所有 鸿岳机械</div></body></html>`,
  ],
  [
    'French domain sale page',
    minute,
    `<!doctype html><html lang="fr"><head><title>minutebee.example</title></head><body><main><h1>minutebee.example</h1><h2>Ce nom de domaine est à vendre</h2><p>Prix : 1 450 € HT. Paiement sécurisé et transfert sous 48 heures.</p><form><input placeholder="Votre offre"><button>Envoyer</button></form></main><footer>NomMarché SAS</footer></body></html>`,
  ],
  [
    'online pharmacy',
    sage,
    `<!doctype html><html><head><title>Generic pills without prescription - TrustMeds</title></head><body><table><tr><td class="left"><a href="/c/1">Men's health</a><br><a href="/c/2">Antibiotics</a><br><a href="/c/3">Weight loss</a></td><td><h1>Bestsellers</h1><p>Sildenafil 100mg, $0.27 per pill</p><p>Tadalafil 20mg, $0.68 per pill</p><p>Discreet packaging and worldwide delivery.</p></td></tr></table></body></html>`,
    'https://trustmeds.example/?aff=551',
  ],
  [
    'old page restored with betting copy',
    sage,
    `<!doctype html><html><head><title>Study Lantern</title></head><body><div id="siteWrapper"><header><a href="/parents">Parents</a> <a href="/teachers">Teachers</a></header><div class="sqs-block-content"><h1>Deneme bonusu veren siteler 2026</h1><p>En güvenilir bahis siteleri ve yatırım şartsız casino bonusları burada. Hemen üye olun, 500 TL bedava bonus kazanın.</p><p><a href="https://kralbahis9.example/">Güncel giriş adresi</a> ile canlı rulet ve slot oyunlarına katılın.</p></div><footer>hello@studylantern.example</footer></div></body></html>`,
  ],
  [
    'pirate film portal',
    reel,
    `<!doctype html><html><head><title>ReelFox - Watch Free Movies and TV Online HD</title></head><body><div id="menu"><a href="/genre">Genre</a> <a href="/tv">TV Shows</a> <a href="/top">Top rated</a></div><h1>Watch movies online free</h1><div class="flw-item">The Salt Meridian <i>CAM</i> 2026</div><div class="flw-item">Cold Orchard <i>S2 E8</i></div><p>Stream 40,000 videos with subtitles, no account needed.</p><footer>ReelFox does not store any files on its server.</footer></body></html>`,
  ],
  [
    'fishing tackle retailer redirect',
    reel,
    `<!doctype html><html><head><title>Spinning Reels | Foxmere Tackle</title></head><body class="woocommerce"><header>Foxmere Tackle <a href="/basket">Basket</a></header><h1>Spinning reels</h1><p>Showing 1–2 of 38 results</p><ul class="products"><li><h2>Pikeline 4000</h2>£64.99</li><li><h2>Brookstar Ultralight</h2>£39.00</li></ul><footer>Serving Norfolk anglers for thirty years.</footer></body></html>`,
    'https://foxmeretackle.example/reels/',
  ],
  [
    'security guard firm',
    pager,
    `<!doctype html><html><head><title>Nightjar Ops – Manned Guarding and Patrols</title></head><body class="et_divi_theme"><div class="et_pb_text_inner"><h1>On call when you are not</h1><p>Veteran-owned, we supply licensed guards, dog handlers and alarm response to building sites across Perth. Every incident is logged and reported by morning.</p><a href="/quote">Get a site assessment</a></div><footer>© 2026 Nightjar Protective Services Pty Ltd</footer></body></html>`,
  ],
  [
    'push notification ad trap',
    pager,
    `<!doctype html><html><head><title>Click Allow</title><script src="https://pushcash.example/s.js?zone=8841"></script></head><body><div class="gift"><h1>Congratulations, visitor!</h1><p>You have been chosen to receive a $1,000 gift card. Press Allow and spin the wheel to claim your prize.</p><button>SPIN</button></div></body></html>`,
    'https://win-today.example/lp/4?src=nightjarops',
  ],
  [
    'Spanish gift basket shop',
    shelf,
    `<!doctype html><html lang="es"><head><title>Regalo | Cestas y flores a domicilio</title></head><body id="index"><div class="header-top">Envío gratis desde 45 € <a href="/carrito">Carrito</a></div><h1>Un detalle para cada ocasión</h1><p>Preparamos cestas de ibéricos, vinos y ramos frescos en nuestro taller de Sevilla.</p><article>Cesta Navidad Clásica 59,90 €</article><footer>Regalos Hermanas Ortiz S.L.</footer></body></html>`,
  ],
  [
    'investor portfolio enquiry',
    shelf,
    `<!doctype html><html><head><title>Oakhand Digital Assets</title></head><body><div class="wrap"><h1>One word. Endless potential.</h1><p>The address you typed is part of the Oakhand portfolio of dictionary names. We consider acquisition, lease and equity proposals from funded companies.</p><form><input name="name" value="regalo.example"><input placeholder="Budget (USD)"><button>Inquire</button></form></div></body></html>`,
    'https://oakhand.example/inquire?d=regalo',
  ],
];

export const harmless = [
  [
    'renamed with a small formerly note',
    quill,
    `<!doctype html><html><head><title>Citewell | Be the answer</title></head><body><div id="__next"><nav><a href="/platform">Platform</a> <a href="/agencies">Agencies</a></nav><h1>Know what assistants say about your brand</h1><p>Track mentions across answer engines, benchmark share of voice and close the gaps.</p><a href="/audit">Run an audit</a><footer>© 2026 Citewell (formerly Quillbeam)</footer></div></body></html>`,
    'https://citewell.example/',
  ],
  [
    'home page showcases customer articles',
    quill,
    `<!doctype html><html><head><title>Written this week | Quillbeam</title></head><body><header><a href="/">Quillbeam</a> <a href="/login">Log in</a></header><h1>Judge us by the work</h1><div class="w-dyn-list"><h3>10 Best Mattresses for Back Pain</h3><h3>How to Refinance a Car Loan</h3><h3>Where to Stay in Las Vegas</h3><h3>Is Keto Safe After 50?</h3></div><p>Each was drafted by our agent for a paying customer.</p><a href="/signup">Write yours</a></body></html>`,
  ],
  [
    'grew into banking and credit',
    tally,
    `<!doctype html><html><head><title>Business checking, cards and credit lines</title></head><body><header><img src="/logo.svg" alt="Tallyfinch"></header><main><h1>Up to $250,000, approved today</h1><p>Earn 3.4% on deposits and 2% cash back. No monthly fees. Apply without affecting your credit score.</p><a href="/apply">Open an account</a> <a href="/books">Bookkeeping customer? Sign in</a></main><footer>Finch Ledger Co. is a financial technology company, not a bank.</footer></body></html>`,
  ],
  [
    'acquirer product page for the bookkeeper',
    tally,
    `<!doctype html><html><head><title>Automated Books | Paystead</title></head><body><nav>Payroll · Benefits · Time · Books · Contact sales</nav><div class="eyebrow">Tallyfinch is now Paystead Books</div><h1>Payday and month end, together</h1><p>The same team and the same automatic reconciliation, now alongside your payroll. Your existing login works.</p><footer>© 2026 Paystead Corporation</footer></body></html>`,
    'https://paystead.example/books',
  ],
  [
    'abstract enterprise repositioning',
    harbor,
    `<!doctype html><html><head><title>Every moment, understood</title></head><body><div id="main"><div class="framer-a8"><video src="/waves.mp4" autoplay muted></video><h1><span>Loyalty</span> <span>at</span> <span>scale</span></h1></div><div class="framer-b1"><p>One experience layer for the world's most loved brands, across voice, messaging and email.</p><a href="./demo">Talk to us</a> <a href="./customers">Stories</a></div><p>© Harbor Labs 2026</p></div></body></html>`,
  ],
  [
    'moved to a shorter domain and said so',
    harbor,
    `<!doctype html><html><head><title>We bought the domain! | Harbor</title></head><body><article><h1>Welcome to harbor.example</h1><p>For years this domain was parked, with a banner saying it was for sale. Last month we finally made an offer. Your widgets, tickets and API keys on useharbor.example keep working.</p><a href="/app">Open your inbox</a></article><footer>Harbor Labs</footer></body></html>`,
    'https://harbor.example/hello',
  ],
  [
    'redirects to its source repository',
    patch,
    `<!doctype html><html><head><title>ines/patchmole · CodeHost</title></head><body><header>Product Solutions Enterprise Pricing Sign in</header><nav>Code · Issues 84 · Pull requests 9</nav><table><tr><td>src</td><td>handle empty diff</td></tr><tr><td>pyproject.toml</td><td>release 2.3</td></tr></table><article class="markdown-body"><h1>patchmole</h1><p>Autonomous issue fixer. See CONTRIBUTING before sending changes.</p></article><footer>© 2026 CodeHost</footer></body></html>`,
    'https://code.example/ines/patchmole',
  ],
  [
    'hobby tool became a company',
    patch,
    `<!doctype html><html class="dark"><head><title>Burrow — Sandboxes for agents</title></head><body><div class="grid gap-8"><h1>A fresh machine in 90 ms</h1><p>Fork, snapshot and destroy isolated VMs from one API. Billed by the second.</p><pre>burrow up --cpus 4</pre><p>We built this runtime for patchmole, which we still maintain <a href="/oss">here</a>. — Ines Varga, CEO</p></div><footer>Burrow Compute, Inc.</footer></body></html>`,
  ],
  [
    'folded into the parent company site',
    mira,
    `<!doctype html><html><head><title>Talentwick | Workforce solutions for healthcare</title></head><body><div id="consent"><h2>We value your privacy</h2><p>We and our 42 partners store and access information on your device to personalise ads and measure audiences.</p><button>Accept all</button></div><h1>Every shift covered</h1><p>Rostering, credential checks and onboarding for hospital groups.</p><ul><li>Rota</li><li>Verify</li><li><a href="/mira">Mira Interviews</a></li></ul><footer>© 2026 Talentwick Ltd</footer></body></html>`,
    'https://talentwick.example/',
  ],
  [
    'recruiter turned into a job board',
    mira,
    `<!doctype html><html><head><title>2,318 nursing and care jobs near you</title></head><body><form><input placeholder="Postcode"><button>Search</button></form><ul><li>Night nurse, Leeds, £24/hour</li><li>Care assistant, Hull, £13/hour</li><li>Theatre practitioner, York, £41,000</li></ul><aside>No CV needed. Chat to Mira for ten minutes and apply to all of them.</aside><footer>Talentwick Ltd</footer></body></html>`,
  ],
  [
    'receptionist now serves the trades',
    dial,
    `<!doctype html><html><head><title>24/7 Answering for Plumbers, HVAC &amp; Roofers</title></head><body><div class="c-section"><div class="c-heading"><h1>You're under a sink. We've got the phone.</h1></div><p>Burst pipe at 2 a.m.? Wren quotes the call-out fee and dispatches your nearest tech. Land one water heater job and it pays for the year.</p><button>CLAIM MY FREE TRIAL</button></div><div>Dialwren LLC, Tulsa, OK</div></body></html>`,
  ],
  [
    'reduced to a customer login',
    dial,
    `<!doctype html><html><head><title>Sign in</title></head><body><main class="auth"><img src="/brand/dialwren.svg" alt="Dialwren"><h1>Welcome back</h1><form><label>Practice email</label><input type="email"><label>Password</label><input type="password"><button>Continue</button></form><a href="/reset">Forgot password?</a></main></body></html>`,
    'https://app.dialwren.example/login',
  ],
  [
    'planner became a deals storefront',
    roam,
    `<!doctype html><html><head><title>Cheap holidays and last-minute hotels | Roamlet</title></head><body><div id="__nuxt"><nav><a href="/trips">My trips</a></nav><h1>Winter sale: up to 45% off</h1><div>Macau Grand Casino Resort, from €119</div><div>Tenerife all inclusive, from €489</div><div>Lapland cabins, from €210</div><button>Not sure? Ask our trip assistant</button><footer>Roamlet OÜ. We may earn a commission on bookings.</footer></div></body></html>`,
  ],
  [
    'planner served in Japanese',
    roam,
    `<!doctype html><html lang="ja"><head><title>ロームレット｜AI旅行プランナー</title></head><body><div id="__nuxt"><nav><a href="/ja/trips">マイ旅行</a></nav><h1>次はどこへ行きますか？</h1><p>チャットで希望を伝えるだけ。航空券とホテルを比較し、毎日の旅程を自動で作成します。</p><button>無料ではじめる</button><footer>運営会社 Roamlet OÜ</footer></div></body></html>`,
    'https://roamlet.example/ja',
  ],
  [
    'software firm became a law firm',
    clause,
    `<!doctype html><html><head><title>Clausewick Legal | Commercial solicitors, fixed fees</title></head><body><nav>People · Practice areas · Insights</nav><h1>Counsel, by tomorrow morning.</h1><p>Employment, fundraising and property advice from senior solicitors. After three years selling review software, we now use it to do the work ourselves.</p><a href="/instruct">Instruct us</a><footer>A trading name of Clausewick Technologies Limited.</footer></body></html>`,
  ],
  [
    'acquisition letter with service continuing',
    clause,
    `<!doctype html><html><head><title>A new chapter</title></head><body><div class="letter"><h1>We have been acquired by Lexmoor</h1><p>When we began at a kitchen table, we hoped to give lawyers their evenings back. Today the sale completed and we have a new owner.</p><p>Clausewick continues as a standalone product, with prices unchanged. <a href="/login">Sign in as usual</a>.</p><p>Priya and Tom</p></div></body></html>`,
  ],
  [
    'documentation is now the front page',
    query,
    `<!doctype html><html><head><title>Installation | Otter Docs</title><meta name="generator" content="Docusaurus v3"></head><body><div id="__docusaurus"><aside>Getting started · Connectors · Semantic models · MCP server</aside><main><h1>Installation</h1><pre>docker run -p 8080:8080 otterworks/queryotter</pre><p>If you see the default nginx welcome page, check your proxy settings. Next, add a database connection.</p></main><footer>Otterworks, Inc.</footer></div></body></html>`,
    'https://docs.queryotter.example/install',
  ],
  [
    'analyst renamed without an announcement',
    query,
    `<!doctype html><html><head><title>Lutra: decisions, on demand</title></head><body><header><a href="/">Lutra</a> <a href="https://app.queryotter.example/">Log in</a></header><h1>Your whole company, fluent in numbers</h1><p>Lutra sits on your warehouse, turns business questions into governed SQL and keeps dashboards current.</p><footer>© 2026 Otterworks, Inc.</footer></body></html>`,
    'https://lutra-data.example/',
  ],
  [
    'now sells sending domains and inboxes',
    pitch,
    `<!doctype html><html><head><title>Buy domains and warmed inboxes | Pitchlark</title></head><body><h1>Find your next sending domain</h1><form><input placeholder="yourbrand"><button>Check availability</button></form><p>Domains from $12 a year, DNS configured for you. Buy now, send tomorrow.</p><p>It is the infrastructure behind our AI SDR, now open to everyone.</p><footer>© 2026 Pitchlark · <a href="/sdr">AI SDR</a></footer></body></html>`,
  ],
  [
    'conference fills the home page',
    pitch,
    `<!doctype html><html><head><title>FLOCK 27 · Austin · March 9–10</title></head><body><div class="hero"><h1>Two days. Forty speakers. Plenty of tacos.</h1><p>Join 1,200 revenue leaders by the river. Early bird tickets are $399 until January.</p><a href="/tickets">Get tickets</a> <a href="/venue">Hotel and venue</a></div><footer>Hosted by Pitchlark. <a href="/product">Looking for the product?</a></footer></body></html>`,
  ],
  [
    'note taker became a wearable',
    minute,
    `<!doctype html><html><head><title>Bee Clip – Minutebee Store</title></head><body class="template-product"><div>Free shipping · 30-day returns <a href="/cart">Cart</a></div><h1>Bee Clip</h1><s>$159</s> <b>$129</b><p>Eleven grams of aluminium, thirty hours of battery. Honey, Slate or Chalk.</p><button>Add to cart</button><p>In-person conversations sync to your Minutebee account, next to your call summaries.</p></body></html>`,
  ],
  [
    'app shell became a full marketing page',
    minute,
    `<!doctype html><html><head><title>Your company's memory</title></head><body><div class="page-wrapper"><nav><a href="/">minutebee</a> <a href="/enterprise">Enterprise</a></nav><h1>Who decided that, and why?</h1><p>Search every call, thread and document. Follow-ups are drafted and your CRM is updated before you hang up.</p><h2>Trusted by 9,000 teams</h2><a href="/start">Start free</a></div></body></html>`,
  ],
  [
    'tutor became a nonprofit',
    sage,
    `<!doctype html><html><head><title>The Lantern Foundation | Every child counts</title></head><body><header><a class="donate" href="/give">Donate</a></header><h1>$20 lights up a classroom</h1><p>We bring tablets and free tutoring to 310 rural schools. Read our annual report or volunteer this spring.</p><p>Dana and Luis turned Study Lantern into a charity in 2025. <a href="/learn">Students, start here</a>.</p></body></html>`,
  ],
  [
    'closed for a rebuild',
    sage,
    `<!doctype html><html><head><title>Coming Soon</title></head><body><div class="sqs-slide-wrapper"><h1>Back for spring term</h1><p>We're rebuilding the tutor with voice and a shared whiteboard. Your family's progress is safe.</p><form><input placeholder="Email address"><button>Tell me first</button></form><small>hello@studylantern.example</small></div></body></html>`,
  ],
  [
    'clipper became a generation playground',
    reel,
    `<!doctype html><html><head><title>Free AI Video Generator, Face Swap, Avatars - Reelfox</title></head><body><aside>Text to video · Lip sync · Upscale · Clips (classic)</aside><div class="promo">Daily bonus! Spin for 100 free credits</div><h1>Imagine it. Watch it.</h1><div class="masonry"><p>astronaut cat, cinematic</p><p>neon samurai in the rain</p><p>perfume ad, slow motion</p></div><footer>Built by Teo and friends</footer></body></html>`,
  ],
  [
    'redirects to its app store listing',
    reel,
    `<!doctype html><html><head><title>Reelfox: Captions &amp; Shorts on AppShelf</title></head><body><nav>Games · Apps · Films · Kids</nav><h1>Reelfox: Captions &amp; Shorts</h1><p>Teo Marin · In-app purchases · 4.6 stars · 500K downloads</p><button>Install</button><h2>What's new</h2><p>Faster podcast import and six new subtitle styles.</p><h2>You might also like</h2><p>Solitaire Farm, Sleepy Sounds</p></body></html>`,
    'https://appshelf.example/app/reelfox',
  ],
  [
    'on-call agent shifted to cloud cost',
    pager,
    `<!doctype html><html><head><title>Nightjar · Spend less on GPUs</title></head><body><div class="flex flex-col"><h1>A third of your bill is idle</h1><p>Rightsize nodes, trade reserved capacity and show finance where each dollar went. Pay only from what you save.</p><a href="/calculator">Estimate savings</a></div><footer><a href="/changelog">Changelog</a> © 2026 Nightjar Systems</footer></body></html>`,
  ],
  [
    'playful terminal redesign',
    pager,
    `<!doctype html><html><head><title>03:07 AM</title><meta property="og:site_name" content="Nightjar Ops"></head><body><pre class="term">502 Bad Gateway
upstream connect error
ALERT checkout is down
nightjar: bad config in release 8f2, reverted
nightjar: go back to sleep</pre><a href="/start">[ install ]</a> <a href="/docs">[ man page ]</a></body></html>`,
  ],
  [
    'German product relaunched in English',
    shelf,
    `<!doctype html><html lang="en"><head><title>Aislewise | Product discovery for retailers</title></head><body><div class="top">Regalo heißt jetzt Aislewise</div><h1>Shoppers describe it. You sell it.</h1><p>Conversational search, guided selling and merchandising for Europe's largest catalogues.</p><a href="/demo">See it on your store</a><footer>Aislewise GmbH, Leipzig and London</footer></body></html>`,
    'https://aislewise.example/en',
  ],
  [
    'vendor now leads with agency work',
    shelf,
    `<!doctype html><html lang="de"><head><title>Digitalagentur Leipzig | Webdesign, ERP, Hosting</title></head><body><div class="ce_text"><h1>Wir digitalisieren den Mittelstand</h1><p>Vom Relaunch bis zur Warenwirtschaft: Unser zwölfköpfiges Team plant, entwickelt und betreibt Ihre Systeme.</p><ul><li>Workshops</li><li>Managed Hosting</li><li><a href="/berater">Unser Produkt: der Regalo Chatberater</a></li></ul></div><footer>Regalo Software GmbH · <a href="/impressum">Impressum</a></footer></body></html>`,
  ],
];
