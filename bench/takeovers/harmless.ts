import { fraud, legal, names, notes, odds, page, review, sales, scraper, support, travel } from './products';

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
