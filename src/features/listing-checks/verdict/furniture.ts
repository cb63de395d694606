import { foldText } from '~/shared/text';
import type { Reading } from './reading';
import { anyOf } from './words';

/** Something that sites of one kind show, whatever their subject and their language. */
interface Sign {
  pattern: RegExp;
  /** Any company has its address in the footer, so that counts only in the content. */
  in: 'content' | 'text' | 'html';
  points: number;
  /** How often it must occur. */
  times?: number;
}

const words = (list: string): RegExp => new RegExp(anyOf(list), 'gu');

const DAY =
  '(mon|tues?|wed|wednes|thu|thurs?|fri|sat|satur|sun)(day)?|mo|di|fr|sa|montag|freitag|samstag|lun|ven|vie|sab|lundi|mardi|vendredi|samedi|lunes|martes|viernes|sabado|domingo|segunda|sexta|lunedi|martedi|venerdi|sabato|domenica|пн|пт|сб|вс';
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';

const SIGNS: Record<string, Sign> = {
  'telephone number': {
    pattern:
      /(?<![\d.,-])(?:\+\d{1,3}[ .-]?\(?\d{1,4}\)?|\(\d{2,5}\)|0\d{1,4}|\d{3}(?=-))(?:[ ./-]{1,3}\d{2,8}){2,4}(?![\d:])/g,
    in: 'content',
    points: 2,
  },
  'street address': {
    pattern:
      /\b\d{1,5},? (?:[a-z]+ ){1,3}(?:street|st|road|rd|avenue|ave|lane|blvd|drive)\b|(?:strasse|straat|gatan|weg|platz) \d|\b\d{1,4},? (?:rue|avenue) |\b(?:calle|rua|piazza|avenida|ul\.) [a-z ]{3,30},? \d|ул\. |〒|[路街]\d+号/g,
    in: 'content',
    points: 2,
  },
  'opening hours': {
    pattern: words(`
      (${DAY})\\.? ?(-|–|to|through|bis|au?) ?(${DAY}), opening (hours|times), open (daily|every day), walk-ins?, offnungszeiten, horaires, horarios?,
      orari, openingstijden, godziny otwarcia, (часы|режим) работы, 営業時間, 定休日, 营业时间, 영업시간`),
    in: 'text',
    points: 2,
  },
  'age beyond any agent’s': {
    pattern: words(`
      (since|est\\.?|established( in)?|founded in|seit|depuis|desde|dal|sinds|od) (1[89][0-9][0-9]|200[0-9]), family[ -](owned|run), 19[0-9][0-9]年,
      (for|over) (twenty|thirty|forty|fifty|[2-9][05]) years, (three|four) generations`),
    in: 'text',
    points: 3,
  },
  'shopping cart': {
    pattern: words(`
      add to (cart|basket|bag), in den warenkorb, ajouter au panier, (anadir|agregar) al carrito, adicionar ao carrinho, aggiungi al carrello,
      do koszyka, в корзину, カートに, 加入购物车`),
    in: 'text',
    points: 3,
  },
  'article feed': {
    pattern: words(`
      read more, continue reading, posted (on|in|by), by admin, [0-9]+ comments?, min read, weiterlesen, lire la suite, leer mas, leia mais,
      leggi tutto, lees meer, czytaj (wiecej|dalej), читать далее, baca selengkapnya, devamini oku, 続きを読む, 阅读全文`),
    in: 'text',
    points: 1.5,
    times: 2,
  },
  'dated entries': {
    pattern: new RegExp(
      `\\b${MONTH} \\d\\d?\\b|\\b\\d\\d? ${MONTH} 20\\d\\d|\\b20\\d\\d[./年-]\\d\\d?[./月-]\\d|\\b\\d\\d\\.\\d\\d\\.20\\d\\d`,
      'g',
    ),
    in: 'text',
    points: 1,
    times: 3,
  },
  'sections of a magazine': {
    pattern:
      /(?<=>\s?)(?:health|lifestyle|fashion|entertainment|sports?|tech|travel|business|food|celebrit(?:y|ies)|politics|home improvement)(?=\s?<\/a>)/gi,
    in: 'html',
    points: 5,
    times: 3,
  },
  'structured data of a business or a publisher': {
    pattern:
      /"@type"\s*:\s*"(?:\w{0,30}(?:Business|Store|Shop|Salon)|Restaurant|Bakery|Dentist|Hotel|Plumber|Attorney|LegalService|RealEstateAgent|Recipe|NewsArticle)"/g,
    in: 'html',
    points: 4,
  },
  'shop or blog engine': {
    pattern: /cdn\.shopify\.com|woocommerce|prestashop|powered by wordpress|\/wp-content\/themes\//gi,
    in: 'html',
    points: 1,
  },
  advertisements: {
    pattern: /adsbygoogle|amzn\.to\/|amazon\.[a-z.]{2,6}\/[^"'\s]{0,200}tag=|taboola|ezoic|mediavine/g,
    in: 'html',
    points: 2,
  },
};

/** Points for the things that furnish a shop, a local business or a magazine. */
export function furnitureOf({ page, text, html }: Reading): number {
  const sources = { content: foldText(page.mainText), text, html };
  return Object.values(SIGNS)
    .filter((sign) => (sources[sign.in].match(sign.pattern)?.length ?? 0) >= (sign.times ?? 1))
    .reduce((sum, sign) => sum + sign.points, 0);
}
