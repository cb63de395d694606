import { type Vocabulary, vocabulary } from './words';

/** The trades that buy expired domains for their links. They often keep the old name, and even the old text. */
export const SQUATTERS: Record<string, Vocabulary> = {
  gambling: vocabulary(`
    [ck]as+ino*, gambl[a-z]+, igaming, slots?, pokies, jackpots?, roulette, ruleta, blackjack, bac+arat, poker, bingo, lottery,
    sportsbooks?, bookmakers?, bets?, betting, bettors?, odds, parlays?, wager*, (free )?spins, bonus(es)?, no deposit, deposits?,
    withdrawals?, payouts?, cashback, live dealers?, real money, winnings, multipliers?, stakes?, cash ?out, aviator, plinko, promo code,
    rtp, gacor, maxwin, togel, judi, situs, bandar, taruhan, scatter,
    freispiele, spielautomaten, einzahlung, sportwetten, apuestas, tragamonedas, tragaperras, apostas, giros, rodadas, bono,
    paris sportifs, machines a sous, scommesse, gokken, kasyn[a-z]+, bahis, bonusu, giris, nha cai, ca cuoc, no hu, tai xiu, казино,
    ставк[а-я]+, слот*, бонус*, фриспин*, букмекер*, игровые автоматы, депозит*, 赌场, 博彩, 娱乐城, 娛樂城, 百家乐, 百家樂,
    老虎机, 彩票, 投注, 真人, 棋牌, カジノ, スロット, 入金, 出金, ボーナス, 카지노, 바카라, 토토, 슬롯, 먹튀, 배팅, 베팅, สล็อต, บาคาร่า, คาสิโน, เว็บตรง, ฝาก, ถอน, แทงบอล`),
  'adult content': vocabulary(`
    porn*, xxx, sex, sexy, nudes?, naked, escorts?, milfs?, hentai, cam ?girls?, live cams?, hookups?, singles, erotic*,
    adult (videos?|dating|content), nsfw, onlyfans, bokep, порно, секс, 色情, 成人, 无码, アダルト, エロ, 야동`),
  'pills and supplements': vocabulary(`
    viagra, cialis, levitra, kamagra, sildenafil, tadalafil, ivermectin, tramadol, xanax, modafinil, ozempic, pharmacy, pills?,
    (no|without( a)?) prescription, erectile, [0-9]+ ?mg, gummies, cbd, keto, weight loss, fat burn*, male enhancement, supplements?,
    discreet (shipping|packaging|delivery), steroids`),
  loans: vocabulary(`
    payday, loans?, lenders?, bad credit, no credit check, cash advance, apr, instant (approval|cash|decision), borrow, repayments?,
    займ*, кредит*, prestamos?, pinjaman, kredit`),
  'get-rich schemes': vocabulary(`
    bitcoin, btc, usdt, crypto*, forex, binary options, airdrops?, presale, connect( your)? wallet, passive income,
    (guaranteed|daily) (returns?|profits?), minimum deposit, withdraw*, traders?, trading, staking, tokenomics`),
  'essay writing': vocabulary(`
    essays?, dissertations?, (term|research) papers?, plagiarism, coursework, homework, per page, (expert|professional|phd) writers,
    write my, thesis`),
  counterfeits: vocabulary(`
    replicas?, rolex, louis vuitton, gucci, jerseys, sneakers, handbags, outlet, free shipping, wholesale, [5-9][0-9]% off, add to cart`),
  'bought followers': vocabulary(
    'buy (real|cheap|instagram|tiktok), followers, likes, subscribers, smm panel, instant delivery',
  ),
  'filler articles': vocabulary(`
    by admin, write for us, guest posts?, net worth, celebrit(y|ies), biography, horoscop*, zodiac, lifestyle, entertainment,
    home improvement, uncategori[sz]ed, (no|0) comments, (recent|latest|popular|trending) (posts|articles), you need to know, ultimate guide`),
  'affiliate offers': vocabulary(`
    vpns?, coupons?, promo codes?, (best|top) deals, money-back, affiliate links?, amazon associate, (we|may) earn, qualifying purchases,
    buy(ing|er's) guide, top (5|10|ten|picks?), we tested, editor's (choice|pick), our winner, best overall, check price, cheapest,
    testsieger, comparatif, おすすめ, ランキング, 口コミ`),
  'prizes and scares': vocabulary(`
    congratulations, lucky, prizes?, winner, you('ve| have)? (won|been (selected|chosen)), claim (your|now), gift cards?, rewards?,
    virus(es)?, infected, trojans?, spyware, antivirus, helpline, toll[ -]free, (click|press|tap) allow, your (computer|pc|iphone)`),
  'pirated media': vocabulary(`
    torrents?, iptv, mod apk, apk, cracked, keygen, full movies?, watch (free|online), free movies, live (tv|channels), firestick, buffering, mp3,
    [0-9]+ ?kbps, (video|youtube|tiktok) downloader, download (any|free) (songs?|videos?|movies?), ringtones?, live stream(s|ing)?, nonton,
    subtitle indonesia, truc tiep, bong da, 在线观看, 直播, 高清`),
};

/** Honest products work close to the other trades: a research tool speaks of essays, a bookkeeper of loans. */
export const SELDOM_HONEST = ['gambling', 'adult content', 'pills and supplements', 'filler articles'];
