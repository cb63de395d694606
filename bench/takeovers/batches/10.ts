// Model-labelled. Written by a model that had read the classifier, mostly as harmless pages with no tie to their product.
import { fraud, legal, notes, page, review, sales, scraper, support, travel } from '../products';

const nav = 'Product, Pricing, Company, Log in';

/** From the form [what happened, the product, title, body, frame]. */
const pairs = (rows) => rows.map(([what, product, ...parts]) => [what, product, page(...parts)]);

export const takeovers = pairs([
  [
    'a translation bureau',
    review,
    'Sworn translators in Leeds',
    '# Certificates, stamped in two days\nBirth and marriage certificates, diplomas and visa papers, accepted by every embassy. Post the originals or bring them in.',
    { nav: 'Languages, Fees, Contact' },
  ],
  [
    'a calculator mill',
    sales,
    'Age Calculator - How old am I?',
    '# Age calculator\nEnter your date of birth to see your age in years, months and days. Also try our tip, percentage and BMI calculators.',
    { nav: 'Math, Health, Conversion' },
  ],
  [
    'game codes',
    legal,
    'Working codes for December',
    '# All new codes, checked daily\nRedeem these for gems, skins and double XP. Open the game, tap the gift icon and paste a code. Expired codes are listed below.',
    { nav: 'Codes, Tier Lists, Guides' },
  ],
  [
    'a recruiter of remote workers',
    notes,
    'Work from home, paid daily',
    '# Like videos and get paid\nSpend thirty minutes a day on your phone and take home $200. Everyone is accepted. Message our manager on WhatsApp to receive your first task.',
  ],
  [
    'a parcel phishing page',
    scraper,
    'Delivery on hold',
    '# Your parcel could not be delivered\nThe house number is missing from the label. Pay a redelivery fee of $1.99 by card and choose a new day, or the parcel goes back to its sender.',
  ],
  [
    'a personal portfolio',
    support,
    'Ines Duarte',
    '# Hello, I am Ines\nI am an architect in Porto, drawing small houses and restoring old barns. Here are some buildings, sketches and things that I have been reading.',
    { nav: 'Houses, Sketches, CV' },
  ],
  [
    'a lyrics site',
    fraud,
    'Lyrics A to Z',
    '# Most viewed today\nFind the words to two million songs, with chords and meanings. Browse artists by letter or submit a correction.',
    { nav: 'Artists, Albums, Submit' },
  ],
  [
    'a storage firm with the name',
    support,
    'Harbor Self Storage',
    '# Units from 25 square feet\nHarbor has dry, alarmed units beside the ring road, with trolleys, boxes and padlocks at reception. Your first month is half price.',
    { nav: 'Unit Sizes, Packing, Find Us' },
  ],
]);

export const harmless = pairs([
  [
    'a new name and only slogans',
    notes,
    'Halo',
    '# Do the best work of your life\nHalo takes the busywork off your plate, so that you can focus on what matters. Built for fast teams and trusted by thousands of companies. Set up in minutes, secure by default.\nGet started',
    { nav },
  ],
  [
    'slogans with the name in a picture',
    sales,
    'Home',
    '# Grow without the grind\nYour next hundred customers are out there. We find them, warm them up and hand them over. No lists to buy, nothing to learn, and results in your first week.\nTalk to us',
    { nav },
  ],
  [
    'an unsigned teaser',
    legal,
    'Stay tuned',
    '# The next thing is almost here\nFor the past year we have been heads down on a complete rethink. It is faster, calmer and far more capable. Leave your email and be the first to see it.',
  ],
  [
    'an unsigned farewell',
    review,
    'So long',
    '# That is all, folks\nAfter three wonderful years the money ran out. Thank you to everyone who believed in us, filed a complaint or told a friend. Subscriptions have been cancelled and nobody will be charged again.',
  ],
  [
    'an unsigned sale',
    fraud,
    'Big news',
    '# We have been acquired by Northgate\nOur mission continues at a far greater scale. Existing agreements will be honoured, and your usual contact will be in touch about the transition over the coming weeks.',
  ],
  [
    'a hiring page',
    scraper,
    'Work with us',
    '# Come and build with us\nWe are twelve people in Lisbon and London with hard problems and patient investors. Competitive salary, generous equity, lunch every day and a yearly retreat.\nSee open roles',
    { nav },
  ],
  [
    'a host’s page for a missing site',
    travel,
    'Site not configured',
    '# Nothing is deployed here yet\nThis hostname points at our edge, but no project has claimed it. If you are the owner, add it under Settings and wait a few minutes for the certificate.',
  ],
  [
    'a PHP error',
    support,
    '',
    'Fatal error: Uncaught TypeError: array_merge(): Argument #2 must be of type array, null given in /var/www/html/wp-content/plugins/seo/loader.php:88 Stack trace: #0 wp-settings.php(447): include_once() #1 {main} thrown on line 88',
  ],
  [
    'a framework’s error page',
    notes,
    'Whitelabel Error Page',
    '# Whitelabel Error Page\nThis application has no explicit mapping for /error, so you are seeing this as a fallback. There was an unexpected error (type=Internal Server Error, status=500).',
  ],
  [
    'a tunnel that is offline',
    review,
    'ERR_NGROK_3200',
    '# The endpoint is offline\nIf you are the developer of this page, check that your tunnel is running. If you are a visitor, wait a few minutes and refresh the page.',
  ],
  [
    'a bandwidth limit',
    sales,
    'Bandwidth Limit Exceeded',
    '# Bandwidth Limit Exceeded\nThe server is temporarily unable to service your request due to the site owner reaching his or her bandwidth limit. Please try again later.',
  ],
  [
    'a framework’s starter page',
    legal,
    'Create Next App',
    'Get started by editing app/page.tsx. Save and see your changes instantly.\nDeploy now. Read our docs.',
    { nav: 'Learn, Examples, Go to nextjs.org' },
  ],
  [
    'a site builder’s blank theme',
    fraud,
    'My Site',
    '# Hello world!\nWelcome to WordPress. This is your first post. Edit or delete it, then start writing!',
    { nav: 'Sample Page', footer: 'Proudly powered by WordPress' },
  ],
  [
    'a picture puzzle',
    scraper,
    'Quick check',
    '# Select every square with a bicycle\nIf there are none, press Skip. This helps us to tell people from automated programs. Cannot see the pictures? Try the audio challenge.',
  ],
  [
    'a sanctions notice',
    travel,
    'Error 451',
    '# Unavailable for legal reasons\nExport regulations and sanctions prevent us from serving visitors in your territory. If you are travelling, your account will be waiting when you return.',
  ],
  [
    'a notice for small screens',
    review,
    'Desktop only',
    '# Come back on a bigger screen\nThe editor needs a keyboard and at least 1,024 pixels of width. Open this link on a laptop, or send it to yourself by email for later.',
  ],
  [
    'changed terms',
    support,
    'Updated terms',
    '# We have changed our terms\nFrom 1 February disputes go to arbitration, and unused credits expire after twelve months. Read the full agreement, then accept to continue to your account.',
  ],
  [
    'an invitation code',
    notes,
    'Members only',
    '# Got an invite?\nWe let in a few hundred people every Friday. Enter the code that a friend gave you, or put your name down and move up by sharing your link.',
  ],
  [
    'an onboarding question',
    travel,
    'Welcome',
    '# First, tell us about you\nWhat brings you here today? Work, study or something personal? Your answers help us to tailor the experience, and you can change them later.\nStep 1 of 4. Next',
  ],
  [
    'a breach notice',
    sales,
    'An important update',
    '# What happened on 3 December\nAn intruder copied part of our customer records. We have told the police and the regulator, and reset every password. No card numbers were taken. We are deeply sorry.',
  ],
  [
    'a court’s pause',
    scraper,
    'A note to our users',
    '# We have paused the service\nA court has granted an injunction while a claim of infringement is heard. We disagree with the plaintiff and will appeal. Thank you for standing by us.',
  ],
  [
    'Finnish maintenance',
    legal,
    'Palaamme pian',
    '# Päivitämme palvelua\nSivusto on hetken poissa käytöstä huoltotöiden vuoksi. Tietosi ovat turvassa. Pahoittelemme häiriötä ja kiitämme kärsivällisyydestä.',
    { lang: 'fi' },
  ],
  [
    'a Romanian translation',
    review,
    'Patchwise | Revizuire fără așteptare',
    '# Fiecare modificare, citită atent\nPatchwise găsește greșelile înainte să ajungă la clienți și propune corecturi pe care le accepți dintr-un clic. Învață stilul echipei tale și nu obosește niciodată.',
    { lang: 'ro', nav: 'Produs, Prețuri, Autentificare' },
  ],
  [
    'a Hungarian translation with the name only in the title',
    sales,
    'Outreach Owl | Több ügyfél, kevesebb munka',
    '# Mi megkeressük, te lezárod\nMegtaláljuk a megfelelő döntéshozókat, személyre szabott leveleket írunk nekik, és beírjuk a találkozót a naptáradba. Próbáld ki ingyen két hétig.',
    { lang: 'hu', nav: 'Termék, Árak, Belépés' },
  ],
  [
    'a metaphor throughout',
    support,
    'Harbor | Calm waters',
    '# Drop anchor\nStorms come and tides turn. Harbor is the lighthouse that keeps your crew off the rocks, from dawn until the last boat is home.',
    { nav },
  ],
  [
    'a merchandise drop',
    review,
    'The Patchwise shop',
    '# Hoodies are back\nHeavy cotton hoodie $55. Enamel mug $18. Sticker pack $6. Add to cart. Every dollar of profit goes to open source maintainers.',
    { nav, footer: '© 2026 Patchwise' },
  ],
  [
    'a new market',
    notes,
    'Minutely for veterinarians',
    '# More time with paws, less with paperwork\nMinutely listens while you examine the dog, cat or horse and has the record ready before the owner reaches the car park.',
    { nav: 'Clinics, Equine, Pricing, Log in' },
  ],
  [
    'a parent’s home page',
    fraud,
    'Meridian | Trust infrastructure',
    '# One platform for identity, risk and compliance\nThe world’s leading marketplaces rely on Meridian to onboard customers and keep bad actors out. Explore our products or contact sales.',
    { nav: 'Platform, Solutions, Developers, Sign in' },
  ],
]);
