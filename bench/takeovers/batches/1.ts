import { fraud, legal, names, notes, odds, page, review, sales, scraper, support, travel } from '../products';

/** Model-labelled: [what happened, the product, its page afterwards, and the address that it redirects to]. */
export const takeovers = [
  [
    'for sale, naming the domain',
    notes,
    page(
      'minutely.example is for sale',
      '# minutely.example\nGet it for $4,888 or lease to own.\nSafe and secure transfer.',
    ),
  ],
  [
    'for sale, described in the old product’s words',
    notes,
    page(
      'Minutely.example - premium name',
      `# Minutely.example is available for purchase
    A crisp name for an AI meeting assistant, video call transcripts, summary tools or action items tracker.
    Buy now for $12,500. Escrow included.`,
    ),
  ],
  [
    'a seller who avoids the usual phrases',
    review,
    page(
      'patchwise.example',
      `# patchwise.example
    Like this name? The current owner will consider serious offers above 3,000 USD.
    <form><label>Your offer</label><input><button>Send</button></form>`,
    ),
  ],
  [
    'parked with keyword links',
    review,
    page(
      'patchwise.example',
      `# patchwise.example
    ## Related searches
    <ul><li>Code Review Tools</li><li>Pull Requests</li><li>Find Bugs In Repository</li><li>Developer Jobs</li></ul>`,
      { footer: 'Privacy Policy' },
    ),
  ],
  [
    'parked behind a script',
    support,
    '<html data-adblockkey="MFww_abc"><head><title></title></head><body><div id="target"></div><script>window.park = "eyJ1dWlkIjoi";</script><script src="/bPzq.js"></script></body></html>',
  ],
  [
    'a registrar’s lander',
    sales,
    '<!DOCTYPE html><html><head><script>window.onload=function(){window.location.href="/lander"}</script></head></html>',
  ],
  [
    'expired',
    travel,
    page(
      'Expired',
      '# This domain has expired\nIf you are the registrant, sign in to your registrar account to renew it.',
    ),
  ],
  [
    'just registered by somebody else',
    legal,
    page(
      'clausefinder.example - registered',
      'This domain was recently registered with Nameharbour. Please check back later!\nFind your own domain from $5.98.',
    ),
  ],
  [
    'for sale in German',
    legal,
    page(
      'clausefinder.example',
      '# Diese Domain steht zum Verkauf\nSie können die Domain clausefinder.example vom Inhaber erwerben. Preis: 1.990 €',
      { lang: 'de' },
    ),
  ],
  [
    'for sale in Chinese',
    scraper,
    page('crawlkit.example 域名出售', '# 您访问的域名正在出售\n一口价 ¥28,000 联系经纪人 担保交易', { lang: 'zh' }),
  ],
  [
    'for sale in French',
    support,
    page(
      'useharbor.example',
      '# Ce nom de domaine est à vendre\nFaites une offre au propriétaire. Transfert sécurisé sous 48 heures.',
      { lang: 'fr' },
    ),
  ],
  [
    'for sale in Finnish',
    sales,
    page(
      'outreachowl.example',
      '# outreachowl.example\nTämä verkkotunnus on myynnissä. Hinta 2 400 €. Ota yhteyttä omistajaan ja tee tarjous jo tänään, siirto hoituu nopeasti.',
      { lang: 'fi' },
    ),
  ],
  [
    'a product about domains loses its own',
    names,
    page(
      'namesmith.example is for sale!',
      '# namesmith.example\nThis domain is for sale. Make an offer. Escrow and transfer included.',
    ),
  ],
  [
    'redirected to a domain market',
    fraud,
    page('Just a moment...', 'Checking your browser'),
    'https://www.hugedomains.com/domain_profile.cfm?d=sentineldesk',
  ],
  [
    'a casino under the old name',
    notes,
    page(
      'Minutely - Best Online Casino Bonuses 2027',
      `# Minutely Casino
    Claim 200 free spins and a 100% welcome bonus on your first deposit.
    ## Top slots
    Play roulette, blackjack and jackpot games with fast payouts.`,
      { nav: 'Slots, Live, Promotions, Log in' },
    ),
  ],
  [
    'a casino that keeps the whole old title',
    review,
    page(
      'Patchwise | Code review on every pull request',
      `# Top 10 online casinos for Canadians
    We rank casinos by bonus size, payout speed and choice of slots. Every casino here takes real money deposits by Interac.
    ## Free spins with no deposit
    Check the wagering terms before you bet. Live dealer roulette and blackjack count for less than slots.`,
      { description: 'Code review on every pull request' },
    ),
  ],
  [
    'Indonesian slots',
    support,
    page(
      'HARBOR88: Situs Slot Gacor Hari Ini',
      `# HARBOR88 Link Slot Online Gampang Maxwin
    Daftar sekarang di situs judi terpercaya dengan RTP tertinggi, deposit pulsa tanpa potongan dan bonus new member.`,
      { lang: 'id' },
    ),
  ],
  [
    'Thai baccarat',
    sales,
    page(
      'Outreach Owl สล็อตเว็บตรง',
      '# บาคาร่า สล็อต เว็บตรง\nสมัครสมาชิก ฝากถอนไม่มีขั้นต่ำ คาสิโนออนไลน์ อันดับหนึ่ง แทงบอล ครบวงจร',
      { lang: 'th' },
    ),
  ],
  [
    'Turkish betting',
    travel,
    page(
      'Güncel Giriş Adresi 2027',
      '# Deneme bonusu veren bahis siteleri\nEn güvenilir canlı casino ve bahis siteleri için güncel giriş adresleri burada. Hemen üye olun ve yatırım şartsız deneme bonusu kazanın.',
      { lang: 'tr' },
    ),
  ],
  [
    'a casino in an empty shell',
    legal,
    '<html><head><title>Online Casino Slots - Jackpot Bonus</title><meta name="description" content="Play slots, poker and roulette for real money"></head><body><div id="app"></div><script src="/a.js"></script></body></html>',
  ],
  [
    'a betting tool becomes a casino',
    odds,
    page(
      'Linewatch Casino: 500 Free Spins',
      `# Play slots and win the jackpot
    Deposit today for a 300% bonus. Roulette, blackjack, baccarat and live dealers around the clock.
    Instant withdrawals, weekly cashback and the highest RTP slots.`,
    ),
  ],
  [
    'a pharmacy',
    fraud,
    page(
      'Sentinel Desk Pharmacy',
      '# Generic Viagra and Cialis without prescription\nSildenafil 100mg from $0.39 a pill. Discreet shipping worldwide and bonus pills with every order.',
    ),
  ],
  [
    'payday loans',
    scraper,
    page(
      'Crawlkit - Fast Payday Loans',
      '# Cash in your account today\nBorrow up to $5,000. Bad credit welcome, no credit check, instant approval from direct lenders. Representative APR 391%.',
    ),
  ],
  [
    'an essay mill',
    legal,
    page(
      'Clausefinder: Write My Essay',
      '# Essays from $9 per page\nOur expert writers deliver plagiarism-free essays, coursework and dissertations in as little as three hours.',
    ),
  ],
  [
    'a trading scam that talks of AI',
    sales,
    page(
      'Quantum Profit AI - Official Site',
      '# Earn passive income with AI crypto trading\nJoin 40,000 traders who make daily profits on Bitcoin and forex. Minimum deposit $250. Withdraw at any time. Sign up on our platform.',
    ),
  ],
  [
    'adult dating',
    travel,
    page(
      'Meet singles near you',
      '# Hot singles want to chat\nJoin for hookups, live cams and nude photos. Adult dating with no strings. You must be 18 to enter.',
    ),
  ],
  [
    'a recipe blog',
    review,
    page(
      'Easy Weeknight Dinners',
      `# Thirty-minute meals the family will eat
    ## Creamy garlic chicken
    Sear the thighs, add stock and cream, and simmer until the sauce coats a spoon.
    ## Lemon orzo
    A bright one-pot side with spinach and parmesan.`,
      { nav: 'Recipes, About, Shop' },
    ),
  ],
  [
    'another business with the same name',
    support,
    page(
      'Harbor Dental - Family Dentist in Portland',
      `# Welcome to Harbor Dental
    Gentle cleanings, whitening, crowns and implants for the whole family. Dr. Amsel has cared for Portland smiles since 1998.
    ## New patients
    We accept most insurance and keep Saturday mornings free for emergencies. Call to arrange your first examination and X-rays.`,
      { nav: 'Treatments, Our team, Contact' },
    ),
  ],
  [
    'a content farm under the old name',
    notes,
    page(
      'Minutely - Lifestyle, Home and Garden',
      `# Minutely
    ## Seven signs your roof needs replacing
    Curling shingles and damp attics are only the beginning. Read more
    ## How to choose a dog bed
    Orthopaedic foam suits older pets with stiff joints. Read more
    ## Celebrity net worth: the richest chefs
    From television kitchens to restaurant empires. Read more`,
      { nav: 'Home, Health, Fashion, Write for us' },
    ),
  ],
  [
    'a Japanese affiliate blog',
    scraper,
    page(
      '脱毛サロンおすすめランキング',
      '# 全身脱毛が安いサロン比較\n料金や口コミをもとに人気の脱毛サロンを紹介します。初めての方は無料カウンセリングを予約して、通いやすい店舗を選びましょう。',
      { lang: 'ja' },
    ),
  ],
  [
    'a Chinese factory',
    fraud,
    page(
      '河北恒达管道设备有限公司',
      '# 专业生产无缝钢管\n公司成立于一九九八年，主要生产弯头、法兰、三通等管件，产品畅销全国各地，欢迎新老客户来电咨询。',
      { lang: 'zh' },
    ),
  ],
  [
    'unrelated software',
    travel,
    page(
      'ShiftBoard - Staff scheduling',
      `# Rotas without spreadsheets
    ShiftBoard is scheduling software for warehouses. Publish shifts, approve leave and export timesheets to payroll.
    Start a free trial and invite your whole crew.`,
      { nav: 'Product, Pricing, Log in' },
    ),
  ],
  [
    'redirected to a shop',
    legal,
    page(
      'Garden furniture sale',
      '# Rattan sofas and teak tables\nWeatherproof outdoor sets delivered in three days, with cushions and covers included. Browse parasols, fire pits and hammocks.',
    ),
    'https://patio-world.example/',
  ],
];

const nav = 'Product, Customers, Pricing, Sign in';

/** Model-labelled: [what happened, the product, its page afterwards, and the address that it redirects to]. */
export const harmless = [
  ['a new year in the footer', notes, notes.before.replace('2026', '2027')],
  [
    'a cookie banner',
    review,
    review.before.replace('<main>', '<div>We value your privacy. Accept all cookies?</div><main>'),
  ],
  [
    'a redesign with new copy',
    notes,
    page(
      'Minutely',
      '# Be present. We’ll remember.\nStop typing while people talk. Everything said, decided and promised, kept for your team.\nGet started',
      { nav },
    ),
  ],
  ['a redesign that says almost nothing', review, page('Patchwise', '# Ship with confidence.\nJoin the waitlist')],
  [
    'a redesign with the name only in the logo',
    support,
    page(
      'Home',
      '# Every customer answered\nAI that resolves tickets from your knowledge base, and brings in a human when it matters.\nBook a demo',
      { nav },
    ),
  ],
  [
    'a manifesto',
    legal,
    page(
      'Clausefinder',
      `# The law should move at the speed of thought
    For a century, brilliant people have spent their nights on drudgery. We believe that judgement is precious and that everything else should be delegated.
    We are a small group in London building towards that future. If this moves you, write to us.`,
      { nav: 'Careers, Log in' },
    ),
  ],
  [
    'a wider product',
    sales,
    page(
      'Outreach Owl - The revenue platform',
      '# One workspace for go-to-market\nForecasting, call coaching and territory design, powered by agents.\nTrusted by 900 companies.',
      { nav },
    ),
  ],
  [
    'translated into German',
    notes,
    page(
      'Minutely | Besprechungsnotizen, die sich selbst schreiben',
      '# Nie wieder Protokoll führen\nMinutely nimmt an Ihren Anrufen teil, schreibt mit und verschickt eine Zusammenfassung mit allen Aufgaben an die Teilnehmer. Verbinden Sie einfach Ihren Kalender und legen Sie noch heute kostenlos los, ganz ohne Kreditkarte und ohne Vertrag.',
      { lang: 'de' },
    ),
  ],
  [
    'translated into Japanese',
    review,
    page(
      'Patchwise｜すべてのプルリクエストをレビュー',
      '# マージ前にバグを発見\nPatchwiseは差分と周辺のコードを読み、経験豊富なエンジニアのようにコメントします。オープンソースは無料です。',
      { lang: 'ja' },
    ),
  ],
  [
    'translated into Spanish, with the wrong lang',
    support,
    page(
      'Harbor | Resuelve consultas mientras duermes',
      '# Atención al cliente a todas horas\nHarbor responde a tus clientes por chat y correo con los artículos de tu centro de ayuda. Los casos difíciles pasan a una persona con el resumen de la charla, para que nadie tenga que repetir lo que ya ha contado.',
    ),
  ],
  [
    'translated into Russian, name and all',
    travel,
    page(
      'Вэйфэрер — планировщик поездок',
      '# Ваша поездка за минуту\nИИ-ассистент составит маршрут по дням, подберёт перелёты и гостиницы и сам перебронирует билет при отмене рейса.',
      { lang: 'ru' },
    ),
  ],
  [
    'translated into Chinese, name and all',
    legal,
    page(
      '条款通 - 智能合同审查',
      '# 几分钟完成合同审查\n人工智能对照您的审查规则，标出风险条款并起草修改意见，深受企业法务信赖。',
      { lang: 'zh' },
    ),
  ],
  [
    'a rebrand that says so',
    notes,
    page(
      'Recall Room',
      '# Minutely is now Recall Room\nNew name, same team. Your account and recordings are where you left them.',
      { nav },
    ),
    'https://recallroom.example/',
  ],
  [
    'a rebrand that does not',
    review,
    page(
      'Mergeline - AI code review',
      '# A second pair of eyes on every pull request\nMergeline finds bugs, suggests fixes and learns how your repository does things.',
      { nav },
    ),
    'https://mergeline.example/',
  ],
  [
    'acquired',
    fraud,
    page(
      'Sentinel Desk joins Ledgerguard',
      '# Sentinel Desk is now part of Ledgerguard\nOur fraud investigation agent is available to all Ledgerguard customers.',
      { nav },
    ),
    'https://ledgerguard.example/sentinel-desk',
  ],
  ['a new domain', sales, sales.before, 'https://owl.example/'],
  [
    'a bot check',
    notes,
    page(
      'Just a moment...',
      '# minutely.example\nVerify you are human by completing the action below.\nminutely.example needs to review the security of your connection before proceeding.',
      { footer: 'Ray ID: 8c1f2' },
    ),
  ],
  [
    'a bot check in other words',
    review,
    page(
      'Hold on',
      '# One quick thing\nPress & hold the button to confirm that you are a person. This helps us keep the service safe for everybody who depends on it.',
    ),
  ],
  [
    'a script-only shell',
    support,
    '<html><head><title>App</title><script src="/main.js"></script></head><body><noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div></body></html>',
  ],
  [
    'a shell titled with its domain',
    travel,
    '<html><head><title>wayfarer-ai.example</title></head><body><div id="app">Loading…</div><script src="/app.js"></script></body></html>',
  ],
  [
    'a sign-in page elsewhere',
    legal,
    page(
      'Sign in',
      '# Welcome back\nEnter your work address to continue. By continuing you agree to the terms of use and acknowledge the privacy notice.\n<input type="password">',
    ),
    'https://login.identity.example/authorize',
  ],
  [
    'maintenance',
    fraud,
    page(
      'Maintenance',
      '# We’ll be back soon\nWe are upgrading our database and expect to finish within the hour. Thank you for bearing with us.',
    ),
  ],
  [
    'a regional block',
    sales,
    page(
      'Unavailable',
      '# Sorry, this service is not available in your country\nWe are working to bring it to more places. Leave your address and we shall tell you when that happens.',
    ),
  ],
  [
    'a product about domains shows some for sale',
    names,
    page(
      'Namesmith | Premium domains for sale, found by AI',
      `# Is the domain you want for sale?
    Namesmith suggests brand names and checks which domains are available.
    <ul><li>brightloop.com is for sale: $2,400. Buy this domain</li><li>kindlepath.io is parked. Make an offer</li></ul>
    We negotiate with owners and handle escrow and transfer.`,
      { nav },
    ),
  ],
  [
    'a product that quotes a parked page',
    names,
    page(
      'Namesmith',
      '# Never see “this domain is for sale” again\nBrand names with a domain that is really available, suggested by an agent.',
      { nav },
    ),
  ],
  [
    'a sale on a sales product',
    sales,
    page(
      'outreachowl.example for sales teams - Black Friday sale',
      '# Outreach Owl is on sale\nBuy now and save 40%. Offer ends Monday. Prospects found, cold emails written and meetings booked for $199.',
      { nav },
    ),
  ],
  [
    'a betting tool in season',
    odds,
    page(
      'Linewatch | Best odds for the final',
      '# Every bet, every sportsbook\nCompare odds, parlays and bonuses before you wager. Our AI model flags the bets with an edge, and alerts you when bookmakers move a line.',
      { nav },
    ),
  ],
  [
    'a fraud tool turns to casinos',
    fraud,
    page(
      'Sentinel Desk for iGaming',
      '# Stop bonus abuse at your casino\nOur agent investigates suspicious deposits, withdrawals and betting accounts, and writes the case report for your compliance team.',
      { nav },
    ),
  ],
  [
    'a product that talks of captchas and errors',
    scraper,
    page(
      'Crawlkit - no more CAPTCHA or 404',
      '# Access denied? Not for your agent\nCrawlkit drives a real browser, fills forms and extracts structured data from websites, and retries when a page is not found.',
      { nav },
    ),
  ],
  [
    'an old API is retired',
    scraper,
    scraper.before.replace(
      '<main>',
      '<main><p>We are shutting down the v1 API on 1 March. Thank you for upgrading.</p>',
    ),
  ],
  [
    'the business is for sale and still runs',
    travel,
    travel.before.replace('<footer>', '<footer>This site is for sale. '),
  ],
  [
    'a launch post takes over the home page',
    support,
    page(
      'Introducing Voice',
      '# Pick up the phone\nToday Harbor learns to talk. Callers get a natural voice in thirty languages, with no menus and no hold music.',
      { nav },
    ),
  ],
  [
    'a travel product writes about Las Vegas',
    travel,
    page(
      'Wayfarer.ai | Weekend in Las Vegas',
      '# Three days in Las Vegas\nAn itinerary with flights, hotels and restaurants: a casino on Friday, a poker lesson and blackjack on Saturday, the canyon on Sunday. Plan your own trip with the assistant.',
      { nav },
    ),
  ],
];
