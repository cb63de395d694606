import { isUtf8 } from 'node:buffer';

const BYTE_ORDER_MARKS = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };
const IN_HEADER = /charset\s*=\s*["']?([\w:.-]+)/i;
const IN_DOCUMENT = /<(?:meta\s[^>]{0,200}?charset|\?xml\s[^>]{0,200}?encoding)\s*=\s*["']?(?!utf-16)([\w:.-]+)/i;

/** Asks what a browser asks, in its order: a byte order mark, the header, then the document itself. */
export function decodeText(bytes: Buffer, contentType: string | null): string {
  const start = bytes.toString('hex', 0, 3);
  const declared = [
    Object.entries(BYTE_ORDER_MARKS).find(([mark]) => start.startsWith(mark))?.[1],
    IN_HEADER.exec(contentType ?? '')?.[1],
    IN_DOCUMENT.exec(bytes.toString('latin1', 0, 4096))?.[1],
  ];
  const decoder = declared.map(decoderFor).find(Boolean) ?? new TextDecoder(guessCharset(bytes));
  // Unless it streams, Node 20 reads windows-1252 as Latin-1 and loses the euro sign and curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function guessCharset(bytes: Buffer): string {
  // A body that was cut short may end in part of a character.
  const couldBeUtf8 = [0, 1, 2, 3].some(
    (cut) => bytes.length > cut * 1024 && isUtf8(bytes.subarray(0, bytes.length - cut)),
  );
  return couldBeUtf8 ? 'utf-8' : 'windows-1252';
}

function decoderFor(charset: string | undefined): TextDecoder | undefined {
  try {
    return charset ? new TextDecoder(charset) : undefined;
  } catch {
    return undefined;
  }
}
