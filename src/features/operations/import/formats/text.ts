import { Readable } from 'node:stream';
import { decodeFile } from '~/platform/decode-text';
import type { ImportFile } from '../import-file';
import { MAX_ROW_CHARACTERS, unreadableFileError } from './list';

/** A file's text, without byte-order marks or NUL, and with every line ending in LF. */
export interface DecodedText {
  encoding: string | undefined;
  /** Enough of the start to tell the format by. */
  head: string;
  chunks(): AsyncIterable<string>;
}

const SAMPLE_BYTES = 64 * 1024;

export async function openText(file: ImportFile): Promise<DecodedText> {
  const { encoding, chunks } = await decodeFile(() => file.read());
  const plain = (): AsyncIterable<string> => withPlainLineEnds(chunks());
  let head = '';
  for await (const chunk of plain()) {
    head += chunk;
    if (head.length >= SAMPLE_BYTES) break;
  }
  if ((head.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 8 + head.length / 20) {
    throw unreadableFileError('This is not a text file. Import takes CSV, TSV, XLSX, JSON, JSON Lines and Markdown.');
  }
  // A list copied from a chat with a model comes inside a code fence.
  const fenced = head.length < SAMPLE_BYTES ? /^\s*```\w*\n([^`]*\n)```\s*$/.exec(head)?.[1] : undefined;
  if (!fenced) return { encoding, head, chunks: plain };
  return { encoding, head: fenced, chunks: () => Readable.from([`\n${fenced}`]) };
}

export async function* linesOf(text: DecodedText): AsyncGenerator<string> {
  let rest = '';
  let count = 0;
  for await (const chunk of text.chunks()) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    count += lines.length;
    yield* lines;
    if (rest.length > MAX_ROW_CHARACTERS) throw unreadableFileError(`Line ${count + 1} is too long to be an entry.`);
  }
  if (rest) yield rest;
}

async function* withPlainLineEnds(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let held = '';
  for await (const chunk of chunks) {
    const text = held + chunk;
    held = /\r{1,2}$/.exec(text.slice(-2))?.[0] ?? '';
    yield text
      .slice(0, text.length - held.length)
      .replace(/\r\r\n|\r\n?/g, '\n')
      .replace(/[\0\ufeff]/g, '');
  }
}

/** For the report: the encoding, where it was a guess. */
export function encodingNotes({ encoding }: DecodedText): Set<string> {
  return new Set(
    !encoding || encoding.startsWith('UTF') ? [] : [`The file is not UTF-8, and was read as ${encoding}.`],
  );
}
