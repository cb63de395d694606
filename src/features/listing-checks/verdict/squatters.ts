import { foldText } from '~/shared/text';
import type { Likeness, Listing } from './likeness';
import type { Reading } from './reading';
import { termsOf, type Vocabulary, vocabulary, wordsOf } from './words';

/** The trades that buy expired domains for their links. They often keep the old name, and even the old text. */
const TRADES: Record<string, Vocabulary> = {
  gambling: vocabulary(`
    [ck]as+ino[a-z]*, gambl[a-z]+, igaming, slots?, pokies, jackpots?, roulette, ruleta, blackjack, bac+arat, poker, bingo, lottery,
    sportsbooks?, bookmakers?, bets?, betting, bettors?, odds, parlays?, wager[a-z]*, (free )?spins, bonus(es)?, no deposit, deposits?,
    withdrawals?, payouts?, cashback, live dealers?, real money, winnings, multipliers?, stakes?, cash ?out, aviator, plinko, promo code,
    rtp, gacor, maxwin, togel, judi, situs, bandar, taruhan, scatter,
    freispiele, spielautomaten, einzahlung, sportwetten, apuestas, tragamonedas, tragaperras, apostas, giros, rodadas, bono,
    paris sportifs, machines a sous, scommesse, gokken, kasyn[a-z]+, bahis, bonusu, giris, nha cai, ca cuoc, no hu, tai xiu, казино,
    ставк[а-я]+, слот[а-я]*, бонус[а-я]*, фриспин[а-я]*, букмекер[а-я]*, игровые автоматы, депозит[а-я]*, 赌场, 博彩, 娱乐城, 娛樂城, 百家乐, 百家樂,
    老虎机, 彩票, 投注, 真人, 棋牌, カジノ, スロット, 入金, 出金, ボーナス, 카지노, 바카라, 토토, 슬롯, 먹튀, 배팅, 베팅, สล็อต, บาคาร่า, คาสิโน, เว็บตรง, ฝาก, ถอน, แทงบอล`),
  'adult content': vocabulary(`
    porn[a-z]*, xxx, sex, sexy, nudes?, naked, escorts?, milfs?, hentai, cam ?girls?, live cams?, hookups?, singles, erotic[a-z]*,
    adult (videos?|dating|content), nsfw, onlyfans, bokep, порно, секс, 色情, 成人, 无码, アダルト, エロ, 야동`),
  'pills and supplements': vocabulary(`
    viagra, cialis, levitra, kamagra, sildenafil, tadalafil, ivermectin, tramadol, xanax, modafinil, ozempic, pharmacy, pills?,
    (no|without( a)?) prescription, erectile, [0-9]+ ?mg, gummies, cbd, keto, weight loss, fat burn[a-z]*, male enhancement, supplements?,
    discreet (shipping|packaging|delivery), steroids`),
  loans: vocabulary(`
    payday, loans?, lenders?, bad credit, no credit check, cash advance, apr, instant (approval|cash|decision), borrow, repayments?,
    займ[а-я]*, кредит[а-я]*, prestamos?, pinjaman, kredit`),
  'get-rich schemes': vocabulary(`
    bitcoin, btc, usdt, crypto[a-z]*, forex, binary options, airdrops?, presale, connect( your)? wallet, passive income,
    (guaranteed|daily) (returns?|profits?), minimum deposit, withdraw[a-z]*, traders?, trading, staking, tokenomics`),
  'essay writing': vocabulary(`
    essays?, dissertations?, (term|research) papers?, plagiarism, coursework, homework, per page, (expert|professional|phd) writers,
    write my, thesis`),
  counterfeits: vocabulary(`
    replicas?, rolex, louis vuitton, gucci, jerseys, sneakers, handbags, outlet, free shipping, wholesale, [5-9][0-9]% off, add to cart`),
  'filler articles': vocabulary(`
    by admin, write for us, guest posts?, net worth, celebrit(y|ies), biography, horoscopes?,
    lifestyle, entertainment, home improvement, (recent|latest|popular) (posts|articles), read more`),
  'pirated media': vocabulary(`
    torrents?, iptv, mod apk, apk, cracked, keygen, full movies?, watch (free|online), free movies, live stream(s|ing)?, nonton,
    subtitle indonesia, truc tiep, bong da, 在线观看, 直播, 高清`),
};

/** Honest products work close to the other trades: a research tool speaks of essays, a bookkeeper of loans. */
const SELDOM_HONEST = ['gambling', 'adult content', 'pills and supplements'];

/** The trade that now fills the page, where the product had nothing to do with it. */
export function squattersTrade(listing: Listing, reading: Reading, likeness: Likeness): string | undefined {
  const about = foldText(`${listing.name} ${listing.about}`);
  const earlier = new Set(listing.baseline?.terms);
  const words = wordsOf(reading.text).length;

  return Object.entries(TRADES).find(([name, trade]) => {
    const found = trade.all(reading.text);
    const variety = trade.count(reading.text);
    const density = found.length / words;
    if (variety < 3 || density < 0.03) return false;

    if (likeness.named && likeness.subject !== 'none' && !SELDOM_HONEST.includes(name)) return false;

    const inHeadline = reading.headlines.some(trade.isIn);
    const wasThereBefore = [...new Set(termsOf(found.join(' ')))].filter((term) => earlier.has(term)).length >= 3;
    const ownTrade = trade.isIn(about) || wasThereBefore;
    const isProduct = likeness.software && (likeness.aboutAi || likeness.subject !== 'none');
    if (likeness.subject === 'same') return !ownTrade && inHeadline && variety >= 7 && density >= 0.1;
    if (ownTrade) return !isProduct && !likeness.aboutAi && !likeness.translated && variety >= 7 && density >= 0.12;
    // A product may come to serve one of these trades, but then it still talks of what it does.
    if (isProduct && likeness.subject === 'related') return variety >= 6 && density >= 0.1;
    return inHeadline ? variety >= (isProduct ? 5 : 3) : variety >= 5 && density >= 0.05;
  })?.[0];
}
