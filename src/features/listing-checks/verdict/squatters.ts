import { type Vocabulary, vocabulary } from './words';

export interface Squatter {
  trade: string;
  words: Vocabulary;
  /** A listing that says one of these may honestly come to use those words. */
  neighbours: Vocabulary;
  /** Products of any kind brush against the other trades: they hold contests, sell shirts and launch tokens. */
  seldomHonest?: true;
}

const FINANCE = vocabulary('financ*, bank*, invest*, stocks?, credit, web3, blockchain, defi, wallets?');

/** The trades that buy expired domains for their links. They often keep the old name, and even the old text. */
export const SQUATTERS: Squatter[] = [
  {
    trade: 'gambling',
    words: vocabulary(`
      [a-z]*[ck]as+ino*, gambl*, igaming, slots?, pokies, jackpots?, roulette, ruleta, blackjack, bac+arat,
      poker, bingo, lottery, sportsbooks?, bookmakers?, bets?, betting, bettors?, odds, parlays?, wager*,
      (free )?spins, bonus(es)?, no deposit, deposits?, withdrawals?, payouts?, cashback, live dealers?, real money,
      winnings, multipliers?, stakes?, cash ?out, aviator, plinko, promo code, rtp, gacor, maxwin, togel, judi,
      situs, bandar, taruhan, scatter, freispiele, spielautomaten, einzahlung, sportwetten, apuestas, tragamonedas,
      tragaperras, apostas, giros, rodadas, bono, paris sportifs, machines a sous, scommesse, gokken, kasyn*,
      bahis, bonusu, giris, nha cai, ca cuoc, no hu, tai xiu, казино, ставк*, слот*, бонус*, фриспин*,
      букмекер*, игровые автоматы, депозит*, 赌场, 博彩, 娱乐城, 娛樂城, 百家乐, 百家樂, 老虎机, 彩票, 投注, 真人,
      棋牌, カジノ, スロット, 入金, 出金, ボーナス, 카지노, 바카라, 토토, 슬롯, 먹튀, 배팅, 베팅, สล็อต, บาคาร่า,
      คาสิโน, เว็บตรง, ฝาก, ถอน, แทงบอล, 18[+], [a-z]+bonus*, goksite*, spelbolag, vedonlyon*, kaszino*, sazk*,
      ilmaiskierro*, zaklady`),
    neighbours: vocabulary('gaming, sports?'),
    seldomHonest: true,
  },
  {
    trade: 'adult content',
    words: vocabulary(`
      porn*, xxx, sex, sexy, nudes?, naked, escorts?, milfs?, hentai, cam ?girls?, live cams?, hookups?, singles,
      erotic*, adults?, dating, casual (dates|encounters), (private|intimate) photos, over 18, flirt*, nsfw,
      onlyfans, bokep, порно, секс, 色情, 成人, 无码, アダルト, エロ, 야동`),
    neighbours: vocabulary('companion*, role-?play*, girlfriend, boyfriend, characters?, relationships?, moderation'),
    seldomHonest: true,
  },
  {
    trade: 'pills and supplements',
    words: vocabulary(`
      viagra, cialis, levitra, kamagra, sildenafil, tadalafil, ivermectin, tramadol, xanax, modafinil, ozempic,
      pharmacy, pills?, (no|without( a)?) prescription, erectile, [0-9]+ ?mg, gummies, cbd, keto, weight loss,
      fat burn*, male enhancement, supplements?, discreet (shipping|packaging|delivery), steroids`),
    neighbours: vocabulary('health*, medic*, clinic*, pharma*, drugs?, nutrition, fitness, research'),
    seldomHonest: true,
  },
  {
    trade: 'loans',
    words: vocabulary(`
      payday, loans?, lenders?, bad credit, no credit check, cash advance, aprs?, (fast|quick|same day) cash,
      credit (history|score), instant (approval|cash|decision), borrow, repayments?, займ*, кредит*, prestamos?,
      pinjaman, kredit`),
    neighbours: FINANCE,
  },
  {
    trade: 'get-rich schemes',
    words: vocabulary(`
      bitcoin, crypto*, forex, binary options, passive income, (guaranteed|daily) (returns?|profits?), profits,
      deposit, withdraw*, traders?, trading, earn (up to )?[$€£][0-9]+, no experience, financial freedom,
      (places|spots) left, заработ*, пассивн* доход*, прибыл*, криптовалют*, депозит*, rendite, ganancias,
      renda extra, 稳赚, 高收益`),
    neighbours: FINANCE,
    seldomHonest: true,
  },
  {
    trade: 'token sales',
    words: vocabulary(`
      bitcoin, btc, usdt, crypto*, coins, airdrops?, presale, connect( your)? wallet, staking, apy, tokenomics`),
    neighbours: FINANCE,
  },
  {
    trade: 'essay writing',
    words: vocabulary(`
      essays?, dissertations?, (term|research) papers?, plagiarism, coursework, homework, per page,
      (expert|professional|phd) writers, write my, thesis`),
    neighbours: vocabulary('writ*, research, education, students?'),
  },
  {
    trade: 'counterfeits',
    words: vocabulary(`
      replicas?, rolex, louis vuitton, gucci, jerseys, sneakers, handbags, outlet, free shipping, wholesale,
      [5-9][0-9]% off, add to cart`),
    neighbours: vocabulary('shop*, e-?commerce, retail, fashion'),
  },
  {
    trade: 'bought followers',
    words: vocabulary(`
      buy (real|cheap|instagram|tiktok), followers, likes, subscribers, smm panel, instant delivery`),
    neighbours: vocabulary('social media, influencers?'),
  },
  {
    trade: 'filler articles',
    words: vocabulary(`
      by admin, write for us, guest posts?, net worth, celebrit(y|ies), biography, horoscop*, zodiac, lifestyle,
      entertainment, home improvement, uncategori[sz]ed, (no|0) comments,
      (recent|latest|popular|trending) (posts|articles), you need to know, ultimate guide`),
    neighbours: vocabulary('news, astrolog*'),
    seldomHonest: true,
  },
  {
    trade: 'affiliate offers',
    words: vocabulary(`
      vpns?, coupons?, promo codes?, (best|top) deals, money-back, affiliate links?, amazon associate, (we|may) earn,
      qualifying purchases, buy(ing|er's) guide, top (5|10|ten|picks?), we tested, editor's (choice|pick),
      our winner, best overall, check price, cheapest, testsieger, comparatif, おすすめ, ランキング, 口コミ`),
    neighbours: vocabulary('shop*, e-?commerce, affiliates?'),
  },
  {
    trade: 'prizes and scares',
    words: vocabulary(`
      congratulations, lucky, prizes?, winner, you('ve| have)? (won|been (selected|chosen)), claim (your|now),
      gift cards?, rewards?, virus(es)?, infected, trojans?, spyware, antivirus, helpline, toll[ -]free,
      (click|press|tap) allow, your (computer|pc|iphone)`),
    neighbours: vocabulary('cyber*, security, scams?'),
  },
  {
    trade: 'pirated media',
    words: vocabulary(`
      torrents?, iptv, mod, apk, cracked, premium unlocked, dmca, keygen, (full|latest) movies?, watch (free|online),
      free movies, live (tv|channels), firestick, buffering, mp3, [0-9]+ ?kbps, (video|youtube|tiktok) downloader,
      download (any|free) (songs?|videos?|movies?), ringtones?, live stream(s|ing)?, nonton, subtitle indonesia,
      truc tiep, bong da, 在线观看, 直播, 高清`),
    neighbours: vocabulary('music, movies?, streaming'),
  },
];
