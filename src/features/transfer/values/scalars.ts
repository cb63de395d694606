import { foldText } from '~/shared/text';
import { DAY } from '~/shared/time';

const YES = /^(true|t|yes|y|1|1\.0|x|on|ja|oui|si|sim|tak|wahr|vrai|verdadero|да|是|はい|예|[✅✔✓☑🟢]\ufe0f?)$/u;
const NO = /^(false|f|no|n|0|0\.0|off|nein|nee|non|nao|nie|falsch|faux|falso|нет|否|いいえ|아니요|[❌✖✗✘🔴]\ufe0f?)$/u;

/** What people and programs write in a cell that has no value. */
export const isPlaceholder = (text: string): boolean =>
  text.length < 20 &&
  /^(null|none|nil|nan|undefined|#?n\/a|n\.a\.|na|\\n|tb[ad]|unknown|[-–—?]+|无)$/i.test(text.trim());

export function readBoolean(text: string): boolean | undefined {
  const word = foldText(text.trim());
  if (YES.test(word)) return true;
  return NO.test(word) ? false : undefined;
}

// What a 32-bit column holds, with room left to go on counting.
const MAX_VOTES = 2_000_000_000;

/** A whole number, with or without thousands separators. */
export function readCount(written: string, max = MAX_VOTES): number | undefined {
  const plain = written.normalize('NFKC');
  const text = /^\d(\.\d+)?e\+?\d\d?$/i.test(plain) ? String(Number(plain)) : plain;
  const digits = /^\d{1,3}([,.'\s]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text.replace(/[.,]0{1,2}$/, '');
  return /^\d+$/.test(digits) && Number(digits) <= max ? Number(digits) : undefined;
}

/** Spreadsheets count days from here. */
export const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

const TIME = /^(?:[T ,]+(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?([ap]m)? ?(z|utc|gmt|[+-]\d\d(?::?\d\d)?)?)?$/i;

/** A moment as ISO 8601, PostgreSQL or a spreadsheet writes it; UTC unless it says otherwise. 01/02/2024 is refused. */
export function readDate(text: string): Date | undefined {
  if (/^\d{10}(\d{3})?$/.test(text)) return new Date(Number(text.padEnd(13, '0')));
  if (/^[3-6]\d{4}(\.\d+)?$/.test(text)) return new Date(SPREADSHEET_EPOCH + Math.round(Number(text) * DAY));
  const day = readDay(text);
  const time = day && TIME.exec(text.slice(day.length));
  if (!day || !time) return undefined;

  const [, hour = '0', minute = '00', second = '00', fraction = '', half, zone = 'z'] = time;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const offset = /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.slice(3).replace(':', '') || '00'}` : 'Z';
  const clock = `${twoDigits(hours)}:${minute}:${second}.${fraction.padEnd(3, '0').slice(0, 3)}`;
  const date = new Date(`${day.iso}T${clock}${offset}`);
  const exists = !Number.isNaN(date.getTime()) && new Date(day.iso).toISOString().startsWith(day.iso);
  return exists && date.getUTCFullYear() >= 1900 && date.getUTCFullYear() < 2200 ? date : undefined;
}

const twoDigits = (number: number): string => String(number).padStart(2, '0');
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

function readDay(text: string): { iso: string; length: number } | undefined {
  const [whole, ...parts] = /^(\d{1,4}|[a-z]{3,9})([-/. ]) ?(\d\d?|[a-z]{3,9})[-/., ]+(\d{1,4})/i.exec(text) ?? [];
  if (!whole) return undefined;
  const [first = '', separator, second = '', third = ''] = parts;
  const [a, b] = [first, second].map((part) => Number(part) || MONTHS.indexOf(part.slice(0, 3).toLowerCase()) + 1);
  const found = (year: string, month = 0, day = 0): { iso: string; length: number } => ({
    iso: `${year}-${twoDigits(month)}-${twoDigits(day)}`,
    length: whole.length,
  });
  if (/^\d{4}$/.test(first)) return found(first, b, Number(third));
  if (/^\D/.test(first) || Number(second) > 12) return found(third, a, b);
  return /^\D/.test(second) || separator === '.' || Number(first) > 12 || a === b ? found(third, b, a) : undefined;
}
