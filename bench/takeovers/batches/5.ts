// Model-labelled. Written by a model that had read the classifier, run once, and then used to improve it.
import { page, product } from '../products';

const video = product(
  'Snipwell',
  'https://snipwell.example/',
  'Video editor. Video, Marketing. Cuts long recordings into short captioned clips.',
  'One recording, ten clips',
  'Snipwell finds the best moments, reframes them and adds captions.\n## Post everywhere\nSchedule to TikTok, Reels and Shorts. The AI learns what your viewers watch.',
);
const scribe = product(
  'Heron',
  'https://heronhealth.example/',
  'Medical scribe. Healthcare. Listens to consultations and drafts clinical notes.',
  'Go home on time',
  'Heron writes the SOAP note while you see the patient.\n## Fits your EHR\nHIPAA compliant, with billing codes suggested by AI.',
);
const buy = product(
  'Quotaro',
  'https://quotaro.example/',
  'Procurement agent. Operations. Collects supplier quotes and negotiates renewals.',
  'Pay less for everything',
  'Quotaro emails vendors, compares bids and raises the purchase order.\nSavings show up in your first month.',
);
const guard = product(
  'Nightjar',
  'https://nightjar.example/',
  'Security analyst. Security. Investigates alerts and closes false positives.',
  'Every alert, investigated',
  'Nightjar gathers logs from your SIEM and explains each verdict.\nAutonomous triage around the clock for lean SOC teams.',
);
const meals = product(
  'Forkcast',
  'https://forkcast.example/',
  'Meal planner. Personal. Plans a week of recipes and orders the groceries.',
  'Dinner, decided',
  'Tell Forkcast what your family likes and the AI plans the week.\nOne tap sends the list to your supermarket.',
);
const homes = product(
  'Keyfox',
  'https://keyfox.example/',
  'Leasing agent. Real estate. Answers renters and books apartment tours.',
  'Fill vacancies faster',
  'Keyfox replies to every enquiry in seconds and qualifies the renter.\nAn AI leasing assistant for property managers.',
);

const app = { nav: 'Solutions, Resources, Company, Log in', footer: 'Privacy. Terms.' };

export const takeovers = [
  [
    'a broker’s form',
    video,
    page(
      'snipwell.example',
      '# Get snipwell.example\nThis name is available from its current holder. Tell us your budget and hear back in 24 hours.\nSafe payments. Quick transfers. Trusted by 90,000 buyers.',
    ),
  ],
  [
    'for sale in Portuguese',
    buy,
    page(
      'Domínio à venda',
      '# quotaro.example\nEste endereço pode ser seu por R$ 8.900. Fale com o proprietário e faça uma proposta.',
      { lang: 'pt' },
    ),
  ],
  [
    'parked by a Dutch host',
    guard,
    page(
      'Gereserveerd',
      '# nightjar.example is gereserveerd\nDeze domeinnaam is geregistreerd door een klant van Hostpunt. Ook een eigen domein? Bekijk onze pakketten.',
      { lang: 'nl' },
    ),
  ],
  [
    'sponsored links',
    meals,
    page(
      'forkcast.example',
      '# forkcast.example\nMeal Kits Delivered\nWeekly Recipes\nWeather Forecast\nThis domain may be for sale. Privacy policy.',
    ),
  ],
  [
    'Korean casino',
    scribe,
    page(
      '헤론 카지노사이트 추천',
      '# 검증된 바카라사이트\n신규 가입 쿠폰 3만원 지급. 슬롯과 라이브 카지노를 안전하게 즐기세요. 먹튀 걱정 없는 빠른 환전.',
      { lang: 'ko' },
    ),
  ],
  [
    'Swedish casino',
    homes,
    page(
      'Casino utan svensk licens',
      '# Bästa casinon utan Spelpaus\nVi jämför bonusar, snabba uttag och free spins hos utländska spelbolag. Spela ansvarsfullt, 18 år.',
      { lang: 'sv' },
    ),
  ],
  [
    'Brazilian betting under the old name',
    buy,
    page(
      'Quotaro Bet - Plataforma oficial',
      '# Quotaro: apostas e cassino\nJogue Fortune Tiger e Aviator. Depósito via Pix a partir de R$ 1 e bônus de boas-vindas. Baixe o app.',
      { lang: 'pt' },
    ),
  ],
  [
    'bird blog under the old name',
    guard,
    page(
      'Nightjar Notes',
      '# Backyard birding\n## Best binoculars under $200\nWe tested twelve pairs. Read more\n## What to feed robins in winter\nSuet and mealworms keep garden visitors going. Read more',
      { footer: 'We may earn a commission from affiliate links.' },
    ),
  ],
  [
    'Spanish content farm',
    video,
    page(
      'Significado de los sueños',
      '# ¿Qué significa soñar con serpientes?\nDescubre la interpretación de los sueños más comunes, los rituales de luna llena y el horóscopo de esta semana. Leer más.',
      { lang: 'es' },
    ),
  ],
  [
    'French pharmacy',
    homes,
    page(
      'Pharmacie en ligne sans ordonnance',
      '# Acheter du Viagra générique\nCialis 20 mg et Kamagra au meilleur prix. Livraison discrète en 48 heures partout en France.',
      { lang: 'fr' },
    ),
  ],
  [
    'pet shop',
    buy,
    page(
      'Pawsome Supplies',
      '# Orthopaedic beds for dogs\nWashable covers in five sizes, $49.99. Add to cart\nCat trees and toys from $12. Free shipping over $35.',
      { nav: 'Shop, Track order, Cart' },
    ),
  ],
  [
    'removals firm',
    scribe,
    page(
      'Dunmore Removals',
      '# Moving house in Galway?\nOur crews have packed, carried and stored for local families for thirty years. Two vans, fixed prices and no hidden extras. Phone Declan for a quote.',
    ),
  ],
  [
    'Russian window fitter',
    meals,
    page(
      'Пластиковые окна в Самаре',
      '# Окна от производителя\nЗамер бесплатно, монтаж за один день, гарантия десять лет. Остекление балконов и лоджий. Оставьте заявку, и мы перезвоним.',
      { lang: 'ru' },
    ),
  ],
  [
    'video downloader',
    guard,
    page(
      'Free MP3 Converter',
      '# Download any song as MP3\nPaste a link and save music in 320 kbps. No registration and no limits. Works on every phone and computer.',
    ),
  ],
  [
    'investment scheme',
    video,
    page(
      'Immediate Apex | Official site',
      '# Earn $1,500 a day with Bitcoin\nOur AI trading robot wins 98% of trades. Minimum deposit $250. Withdraw daily profits whenever you like. Only 7 places left.',
    ),
  ],
];

export const harmless = [
  [
    'Korean translation',
    video,
    page(
      '스닙웰',
      '# 긴 영상 하나로 쇼츠 열 개\n하이라이트를 찾아 자막까지 넣어 드립니다. 틱톡과 릴스에 바로 올리세요. 지금 무료로 시작하세요.',
      { lang: 'ko' },
    ),
  ],
  [
    'Greek translation',
    scribe,
    page(
      'Heron | Ιατρικές σημειώσεις',
      '# Γυρίστε σπίτι στην ώρα σας\nΤο Heron ακούει την επίσκεψη και γράφει το ιστορικό του ασθενούς για εσάς.',
      { lang: 'el' },
    ),
  ],
  [
    'Chinese translation with a Chinese name',
    guard,
    page(
      '夜鹰 - 安全运营',
      '# 每一条告警都有结论\n夜鹰基于大模型研判告警，关联日志并给出处置建议，让安全团队专注真正的威胁。申请试用。',
      { lang: 'zh' },
    ),
  ],
  [
    'German translation',
    homes,
    page(
      'Schneller vermieten',
      '# Kein Interessent wartet mehr\nKeyfox beantwortet Anfragen und vereinbart Besichtigungen für Ihre Hausverwaltung.',
      { lang: 'de' },
    ),
  ],
  [
    'new name on a new site',
    buy,
    page(
      'Sourcewell',
      '# The modern way to buy\nIntake, approvals and vendor management in one place. Our agents haggle so that your team need not. Get a demo.',
      app,
    ),
    'https://sourcewell.example/',
  ],
  [
    'new name in place',
    guard,
    page(
      'Bastion | Defence at machine speed',
      '# Stop breaches before breakfast\nBastion hunts threats across cloud, identity and endpoint, then contains attackers in seconds. Request a demo.',
      app,
    ),
  ],
  [
    'bought by a larger firm',
    scribe,
    page(
      'Medora welcomes Heron',
      '# Heron is now part of Medora\nTogether we will serve 300 hospitals. Existing contracts continue unchanged. Read the press release.',
      app,
    ),
    'https://medora.example/news/heron',
  ],
  [
    'pivot within AI',
    meals,
    page(
      'Forkcast | Demand forecasting',
      '# Know tomorrow’s covers today\nMachine learning for restaurant chains: predict sales, cut waste and plan staff. Talk to us.',
      app,
    ),
  ],
  [
    'seasonal recipes',
    meals,
    page(
      'Christmas dinner, sorted',
      '# Roast turkey without the panic\nTwelve festive recipes, from bread sauce to pudding, with an oven timetable and all the ingredients in your basket.',
      { footer: '© Forkcast' },
    ),
  ],
  [
    'customers’ flats on show',
    homes,
    page(
      'Keyfox',
      '# Leased this week\nTwo bedroom apartment in Denver, 940 sq ft. Studio condo in Tampa. Townhouse with garden in Boise.\nSee what we could do for your portfolio.',
      app,
    ),
  ],
  [
    'launch countdown',
    video,
    page(
      'Launch week',
      '# Five days, five releases\nTune in every morning at nine Pacific for a live reveal, with giveaways and special guests. Save your seat and tell a friend.',
      app,
    ),
  ],
  [
    'magic link',
    buy,
    page(
      'Continue to your workspace',
      '# Enter your work email\nWe will send you a link that signs you in. Trouble getting in? Ask your company’s admin for an invitation.\n<form><input type="email"></form>',
    ),
  ],
  [
    'French consent screen',
    video,
    page(
      'Vos choix',
      '# Nous respectons votre vie privée\nAvec votre accord, nous utilisons des cookies pour mesurer l’audience et personnaliser les contenus. Tout accepter. Continuer sans accepter. Paramétrer.',
      { lang: 'fr' },
    ),
  ],
  [
    'pause for capacity',
    scribe,
    page(
      'Hang tight',
      '# We are at capacity right now\nMore people showed up than we planned for, and we are adding machines as fast as we can. Leave your address and we will tell you when there is room.',
    ),
  ],
  [
    'model hub page',
    guard,
    page(
      'nightjar/triage-8b · Model Hub',
      '# triage-8b\nText generation. Safetensors. Apache 2.0. 12,408 downloads last month.\nA language model tuned to label detections. Use with transformers.',
      { nav: 'Models, Datasets, Spaces, Docs' },
    ),
    'https://hub.example/nightjar/triage-8b',
  ],
];
