// Model-labelled. Written to test the classifier that two batches had shaped, and then used to improve it.
import { page, product } from '../products';

const nav = 'Overview, Stories, About, Sign in';

const inbox = product(
  'Postwing',
  'https://postwing.example/',
  'Email assistant. Productivity. Sorts your inbox, drafts replies in your voice and reminds you to follow up.',
  'Inbox zero, without trying',
  'Postwing labels every message and leaves a draft reply for those that matter.\nThe AI learns your tone. Works with Gmail and Outlook. Start for free.',
);
const sql = product(
  'Querybird',
  'https://querybird.example/',
  'Data analyst. Analytics. Turns questions into SQL, runs them on your warehouse and draws the charts.',
  'Ask your data anything',
  'Querybird knows your schema and metrics, writes the SQL and explains the chart.\nConnects to Snowflake, BigQuery and Postgres. Book a demo.',
);
const tutor = product(
  'Maple',
  'https://learnmaple.example/',
  'Language tutor. Education. Holds spoken conversations and corrects grammar and pronunciation.',
  'Speak from the first lesson',
  'Maple is an AI tutor that talks with you in twelve languages and gently corrects your mistakes.\nDownload the app and practise ten minutes a day.',
);
const tests = product(
  'Greenlight QA',
  'https://greenlightqa.example/',
  'Testing agent. Developer Tools. Writes and repairs end-to-end tests for web applications.',
  'Tests that fix themselves',
  'Greenlight QA explores your application, writes Playwright tests and repairs them when the interface changes.\nRuns in CI on every commit. Read the docs.',
);
const shop = product(
  'Cartwheel',
  'https://cartwheel.example/',
  'Shopping agent. E-commerce. Compares prices across shops, applies coupons and orders for you.',
  'Never overpay again',
  'Tell Cartwheel what you need. It compares shops, waits for a price drop and checks out for you.\nInstall the AI extension for free.',
);

export const takeovers = [
  [
    'an agency’s offer form',
    inbox,
    page(
      'Inquire about postwing.example',
      '# postwing.example\nThis premium domain may be available. Fill in the form and one of our brokers will be in touch within 24 hours.\n<form><input><button>Get price</button></form>',
    ),
  ],
  [
    'a private seller’s letter',
    sql,
    page(
      'Querybird',
      '# Hello!\nI ran Querybird for two years and have moved on. The domain querybird.example is now for sale, asking $6,000. Payment through escrow. Mail me if you want it.',
    ),
  ],
  [
    'free parking',
    tutor,
    page(
      'learnmaple.example',
      '# learnmaple.example\nis parked free, courtesy of Domainhaus.\nGet this domain\n<ul><li>Learn Spanish</li><li>Online Tutor</li><li>Grammar Check</li></ul>',
    ),
  ],
  [
    'for sale in Italian',
    tests,
    page('Dominio in vendita', '# greenlightqa.example\nQuesto dominio è in vendita. Contattaci per un preventivo.', {
      lang: 'it',
    }),
  ],
  [
    'for sale in Japanese',
    shop,
    page('cartwheel.example', '# このドメインは販売中です\n購入をご希望の方はフォームからお問い合わせください。', {
      lang: 'ja',
    }),
  ],
  [
    'a price and a button',
    inbox,
    page(
      'Postwing.example',
      '# Postwing.example\n$9,995\nAdd to cart\n30-day money-back guarantee. Quick delivery of the domain. Safe and secure shopping.',
    ),
  ],
  [
    'lapsed, with ads',
    sql,
    page(
      'querybird.example',
      'NOTICE: This domain name expired on 12/02/2026 and is pending renewal or deletion.\n<ul><li>SQL Courses</li><li>Data Warehouse</li><li>Business Charts</li></ul>',
    ),
  ],
  [
    'an Australian pokies guide',
    tutor,
    page(
      'Maple | Best Online Pokies Australia',
      '# Real money pokies, ranked\nMaple’s experts try every casino before recommending it. Learn how wagering works, compare welcome bonuses and find the fastest payouts.\n## Responsible gambling\nSet a deposit limit and never chase losses.',
      { nav },
    ),
  ],
  [
    'Brazilian betting',
    tests,
    page(
      'Greenlight Bet - Apostas e Cassino',
      '# Jogue Fortune Tiger agora\nCadastre-se, faça um depósito via Pix e ganhe bônus de 100% e 50 rodadas grátis. Apostas esportivas e cassino ao vivo.',
      { lang: 'pt' },
    ),
  ],
  [
    'a Russian mirror',
    inbox,
    page(
      'Postwing — рабочее зеркало казино',
      '# Официальный сайт\nИгровые автоматы на деньги, бонус за регистрацию и фриспины. Быстрый вывод и минимальный депозит.',
      { lang: 'ru' },
    ),
  ],
  [
    'a sweepstakes casino',
    shop,
    page(
      'Cartwheel Social Casino',
      '# Spin the wheel, win real prizes\nCollect free coins daily and play 700 slots, bingo and blackjack. No purchase necessary. Redeem your winnings for gift cards.',
      { nav },
    ),
  ],
  [
    'escorts',
    sql,
    page(
      'Dubai Escorts',
      '# Elite companions, day and night\nBrowse verified escorts with real photos. Erotic massage and discreet adult dating at your hotel.',
    ),
  ],
  [
    'a tree nursery with the same name',
    tutor,
    page(
      'Maple Nursery and Garden Centre',
      '# Maple\nFamily-owned since 1974. Shrubs, fruit trees and bedding plants grown on our own farm, with compost, pots and landscaping advice.\nOpening hours: Monday to Saturday, nine to five. Our cafe serves lunch.',
      { nav: 'Plants, Visit us' },
    ),
  ],
  [
    'a gymnastics club with the same name',
    shop,
    page(
      'Cartwheel Gymnastics Academy',
      '# Tumbling for ages 3 to 16\nCartwheel coaches teach floor, beam and vault in small classes. Birthday parties and summer camps fill quickly, so enrol your child early. Our squad won silver at the county championships, and parents can watch from the balcony.',
      { nav: 'Classes, Timetable, Contact' },
    ),
  ],
  [
    'a law firm',
    tests,
    page(
      'Houston Truck Accident Lawyers',
      '# Injured? We fight for you\nOur attorneys have recovered millions for victims. You pay nothing unless we win. Please call for a free consultation.',
    ),
  ],
  [
    'a news aggregator',
    inbox,
    page(
      'Daily Ledger - Breaking News',
      '# Top stories\n## Parliament passes the budget after a late sitting\n## Storm closes coastal roads\n## Striker signs a record contract\n## Ten films to see this spring',
      { nav: 'World, Politics, Sport, Subscribe' },
    ),
  ],
  [
    'a Polish blog',
    sql,
    page(
      'Poradnik budowlany',
      '# Jak ocieplić poddasze\nWełna mineralna czy pianka? Porównujemy koszty i trwałość obu rozwiązań oraz podpowiadamy, na co uważać przy montażu.',
      { lang: 'pl' },
    ),
  ],
  [
    'a game download site',
    tests,
    page(
      'Greenlight Mod APK',
      '# Download the latest mod APK\nUnlimited gems, all skins unlocked. Cracked premium games for Android, plus IPTV and free movies.',
    ),
  ],
  [
    'a token presale',
    shop,
    page(
      '$CART - the next 100x',
      '# Presale is live\nConnect wallet to buy with USDT. Staking rewards of 900% and an airdrop for early holders. Read the tokenomics.',
    ),
  ],
  [
    'redirected to a hosting company',
    tutor,
    page(
      'Cheap web hosting',
      '# Hosting from $1.99\nUnlimited bandwidth, one-click WordPress and free SSL certificates, with round-the-clock support from real engineers.',
      { nav: 'Hosting, Pricing, Log in' },
    ),
    'https://budget-host.example/',
  ],
];

export const harmless = [
  [
    'a lyrical redesign',
    inbox,
    page(
      'Postwing',
      '# Mornings are yours again\nHave your coffee. Walk the dog. By the time you sit down, the noise is gone and what is left is already half done.\nRequest access',
    ),
  ],
  [
    'a long redesign with customer stories',
    sql,
    page(
      'Querybird | Decisions at the speed of curiosity',
      '# Everyone is an analyst now\n## A coffee chain\nFound out which bakery items sell at breakfast.\n## A hotel group\nSaw why guests cancel beach holidays.\n## A fashion label\nCut returns on shoes and dresses by a fifth.\nBook a demo',
      { nav },
    ),
  ],
  [
    'a redesign around a sample lesson',
    tutor,
    page(
      'Maple',
      '# Order dinner in Paris tonight\nYou: Une table pour deux, s’il vous plaît.\nPractise at the restaurant, the hotel, the bakery or the doctor, with a tutor who never sighs.\nGet started',
      { nav },
    ),
  ],
  [
    'documentation becomes the home page',
    tests,
    page(
      'Quickstart - Greenlight QA Docs',
      '# Quickstart\nInstall the CLI, export your key and run the init command. A 404 from the runner means that the project was not found.',
      { nav: 'Guides, API, Changelog' },
    ),
  ],
  [
    'a shopping agent shows its deals',
    shop,
    page(
      'Cartwheel - Black Friday deals',
      '# 70% off sneakers, handbags and watches\nFree shipping at every outlet that we track. Cartwheel compares prices and applies coupons when you add to cart.',
      { nav },
    ),
  ],
  [
    'a funding announcement',
    sql,
    page(
      'Querybird raises $20M',
      '# We have closed our Series A\nThank you to our customers for joining us on this journey. We are hiring in Berlin and New York.',
      { nav },
    ),
  ],
  [
    'translated into Portuguese',
    inbox,
    page(
      'Postwing | Caixa de entrada vazia, sem esforço',
      '# Menos e-mail, mais vida\nO Postwing organiza suas mensagens e deixa rascunhos prontos no seu tom de voz. Comece de graça.',
      { lang: 'pt' },
    ),
  ],
  [
    'translated into Hindi',
    tutor,
    page(
      'मेपल - पहले पाठ से बोलें',
      '# आपका AI शिक्षक\nमेपल आपसे बारह भाषाओं में बात करता है और आपकी गलतियाँ सुधारता है। ऐप डाउनलोड करें और रोज़ दस मिनट अभ्यास करें।',
      { lang: 'hi' },
    ),
  ],
  [
    'translated into Chinese',
    tests,
    page(
      'Greenlight QA：会自我修复的测试',
      '# 告别脆弱的测试\n自动探索您的应用，生成端到端测试，并在界面变化时自动修复。',
      { lang: 'zh' },
    ),
  ],
  [
    'translated into Swedish',
    shop,
    page(
      'Cartwheel – betala aldrig för mycket',
      '# Vi jämför åt dig\nBerätta vad du behöver så bevakar Cartwheel priset och handlar när det är som lägst. Det är gratis att komma igång.',
      { lang: 'sv' },
    ),
  ],
  [
    'a rebrand with the same copy',
    tests,
    tests.before.replaceAll('Greenlight QA', 'Verdant'),
    'https://verdant.example/',
  ],
  [
    'a rebrand with reworded copy',
    inbox,
    page(
      'Swift - the AI chief of staff',
      '# Your email, handled\nSwift triages what arrives, prepares responses and chases people who owe you one.',
      { nav },
    ),
    'https://swift.example/',
  ],
  [
    'folded into a suite',
    sql,
    page(
      'Datahall Copilot',
      '# Analytics for the whole company\nPipelines, dashboards and an AI that answers questions in SQL, on one platform.',
      { nav },
    ),
    'https://datahall.example/copilot',
  ],
  [
    'a slider puzzle',
    tutor,
    page(
      'Verification',
      '# Slide to complete the puzzle\nWe detected activity from your device that looks automated. Drag the piece into place to carry on to the site.',
    ),
  ],
  [
    'a rate-limit page',
    shop,
    page(
      'Slow down',
      '# Whoa there\nYou have loaded a lot of pages in a short time. Take a breath, wait a minute and try again.',
    ),
  ],
  [
    'a private preview',
    tests,
    page(
      'Protected',
      '# This site is password protected\nEnter the password that the owner gave you to view it.\n<input type="password">',
    ),
  ],
  [
    'a language chooser',
    inbox,
    page(
      'Choose your region',
      '# Select a country or region\nUnited States, Canada, Deutschland, France, España, Italia, Nederland, Brasil, México, Australia, India, Singapore',
    ),
  ],
  [
    'a shell with navigation',
    sql,
    '<html><head><title>Dashboard</title><script src="/a.js"></script></head><body><nav><a href="/">Home</a> <a href="/new">New question</a> <a href="/saved">Saved</a> <a href="/settings">Settings</a></nav><div id="root"></div></body></html>',
  ],
  [
    'an incident notice',
    shop,
    page(
      'Service status',
      '# We are investigating an outage\nOrders placed since 09:00 UTC are delayed. Our engineers have found the cause and a fix is rolling out. Updates follow every half hour.',
    ),
  ],
  [
    'a lifetime deal',
    tutor,
    page(
      'learnmaple.example - lifetime offer',
      '# Own Maple for life\nBuy now for $149. This offer expires at midnight. Unlimited spoken conversations, with grammar corrected as you go.',
      { nav },
    ),
  ],
];
