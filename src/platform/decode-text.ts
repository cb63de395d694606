// Node's own decoder lacks CP949's syllables, and some versions read Windows-1252 as Latin-1.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { chardet } from 'jschardet';

// The one place where bytes become text. Libraries read what is declared, guess what is not, and decode.

const SAMPLE_BYTES = 32 * 1024;
const DECLARATION_BYTES = 4096;
const BYTE_ORDER_MARK_BYTES = 3;

/**
 * What the detector may answer, with the decoder's name for each. Other Latin code pages are left out because a few
 * accents do not tell them from Windows-1252.
 */
const DECODER_NAMES: Record<string, string> = {
  ascii: 'UTF-8',
  'utf-8': 'UTF-8',
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
  cp1252: 'Windows-1252',
  cp1251: 'Windows-1251',
  'koi8-r': 'KOI8-R',
  gb18030: 'GB18030',
  big5hkscs: 'Big5',
  cp932: 'Shift_JIS',
  euc_jis_2004: 'EUC-JP',
  cp949: 'EUC-KR',
};

/**
 * A reply's body, by what a browser asks: a byte-order mark, the header, the document itself, and then the detector.
 * `assumed` takes the place of the last two, where the caller knows the encoding.
 */
export function decodeText(bytes: Buffer, contentType: string | null, assumed?: string): string {
  const label = /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType ?? '')?.[1];
  const declared = declaredEncoding(bytes, assumed ? BYTE_ORDER_MARK_BYTES : DECLARATION_BYTES, label);
  const encoding = declared ?? assumed ?? detectedEncoding(withoutLongAscii(bytes));
  return new TextDecoder(encoding).decode(bytes);
}

/** A file that can be read more than once, as text in pieces. Only its byte-order mark is believed. */
export async function decodeFile(
  read: () => AsyncIterable<Buffer>,
): Promise<{ encoding: string | undefined; chunks(): AsyncIterable<string> }> {
  let sample: Buffer = Buffer.alloc(0);
  for await (const chunk of read()) {
    sample = withoutLongAscii(Buffer.concat([sample, chunk]));
    if (sample.length > SAMPLE_BYTES) break;
  }
  const encoding = declaredEncoding(sample, BYTE_ORDER_MARK_BYTES) ?? detectedEncoding(sample);
  return {
    encoding,
    async *chunks() {
      const decoder = new TextDecoder(encoding);
      for await (const chunk of read()) yield decoder.decode(chunk, { stream: true });
      yield decoder.decode();
    },
  };
}

function declaredEncoding(bytes: Buffer, maxBytes: number, label = ''): string | undefined {
  const sniffer = new Sniffer({ maxBytes, transportLayerEncodingLabel: label });
  sniffer.write(bytes);
  // "replacement" stands for the encodings that browsers refuse to decode.
  return sniffer.resultType === ResultType.DEFAULT || sniffer.encoding === 'replacement' ? undefined : sniffer.encoding;
}

/** Undefined where the bytes are no text. */
function detectedEncoding(sample: Buffer): string | undefined {
  const includeEncodings = Object.keys(DECODER_NAMES);
  const { encoding } = chardet.detect(sample, { includeEncodings, compatNames: false, maxBytes: SAMPLE_BYTES });
  return DECODER_NAMES[encoding ?? ''];
}

/** Addresses and markup would drown the few bytes that show an encoding. Bytes go in pairs, so UTF-16 stays in step. */
function withoutLongAscii(bytes: Buffer): Buffer {
  const shortened = bytes
    .toString('latin1')
    .replace(/[\t-\r -~]{34,}/g, (run) => `${run.slice(0, 16)}${run.length % 2 ? ' ' : '  '}${run.slice(-16)}`);
  return Buffer.from(shortened, 'latin1');
}
