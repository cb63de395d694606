import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { decodeFile, decodeText } from './decode-text';

const hex = (digits) => Buffer.from(digits, 'hex');
const between = (before, bytes, after = '') => Buffer.concat([Buffer.from(before), bytes, Buffer.from(after)]);

test('a page that declares EUC-KR may use the syllables that Windows added to it', () => {
  const page = between('<meta charset="euc-kr"><title>', hex('8c63b9e620baf1bcad'));
  expect(decodeText(page, 'text/html')).toMatch(/>똠방 비서$/);
});

test('the header outranks the document, and a label that names no encoding is passed over', () => {
  const page = Buffer.from('<meta charset="windows-1251">Café');
  expect(decodeText(page, 'text/html; charset="utf-8"')).toMatch(/Café$/);
  for (const label of ['nonsense', 'iso-2022-kr']) {
    expect(decodeText(Buffer.from('Café'), `text/html; charset=${label}`)).toBe('Café');
  }
});

test.each([
  ['UTF-8', 'Café 助理', Buffer.from('Café 助理').toString('hex')],
  ['Windows-1252', 'It’s €5', '49749273208035'],
  ['Windows-1252', 'Crème brûlée à emporter', Buffer.from('Crème brûlée à emporter', 'latin1').toString('hex')],
  ['GB18030', '一个可以帮助你写作的工具', 'd2bbb8f6bfc9d2d4b0efd6fac4e3d0b4d7f7b5c4b9a4bedf'],
  ['Big5', '圖像生成與編輯', 'b9cfb9b3a5cda6a8bb50bd73bfe8'],
  ['Shift_JIS', 'チャットボット', '8360838383628367837b83628367'],
  ['EUC-JP', 'チャットボット', 'a5c1a5e3a5c3a5c8a5dca5c3a5c8'],
  ['EUC-KR', '똠방 비서', '8c63b9e620baf1bcad'],
  ['Windows-1251', 'Помощник для текстов', 'cfeeeceef9ede8ea20e4ebff20f2e5eaf1f2eee2'],
  ['KOI8-R', 'Помощник для текстов', 'f0cfcdcfddcec9cb20c4ccd120d4c5cbd3d4cfd7'],
])('undeclared %s is recognised from a few words at the end of a long text', async (encoding, text, digits) => {
  const rows = Buffer.from('Quill,https://quill.example,Writes notes\n'.repeat(2000));
  const pieces = [rows, rows, between('Owl,', hex(digits), '\n')];
  const file = await decodeFile(() => Readable.from(pieces));
  expect(file.encoding).toBe(encoding);
  expect((await Readable.from(file.chunks()).toArray()).join('').split('\n').at(-2)).toBe(`Owl,${text}`);
  expect(decodeText(Buffer.concat(pieces), null).split('\n').at(-2)).toBe(`Owl,${text}`);
});

test('UTF-8 is recognised wherever the sample ends in a character, and beside a quoted declaration', async () => {
  const texts = ['', 'a', 'ab'].map((start) => start + '助理'.repeat(20_000));
  for (const text of [...texts, 'Plain', 'Reads <meta charset="utf-16">', 'Café <meta charset="koi8-r">']) {
    const file = await decodeFile(() => Readable.from([Buffer.from(text)]));
    expect([file.encoding, text.slice(0, 30)]).toEqual(['UTF-8', text.slice(0, 30)]);
  }
});

test('an assumed encoding replaces the guess, and gives way to the header and a byte-order mark', () => {
  const western = Buffer.from('Crème brûlée', 'latin1');
  expect(decodeText(western, 'text/plain', 'UTF-8')).toBe('Cr\ufffdme br\ufffdl\ufffde');
  expect(decodeText(western, 'text/plain; charset=latin1', 'UTF-8')).toBe('Crème brûlée');
  expect(decodeText(Buffer.from('\ufeffWide', 'utf16le'), 'text/plain', 'UTF-8')).toBe('Wide');
});

test('an assumed encoding also outranks a label that names none, and a declaration in the text', () => {
  const western = Buffer.from('Crème brûlée', 'latin1');
  for (const label of ['utf8mb4', 'iso-2022-kr']) {
    expect(decodeText(western, `text/plain; charset=${label}`, 'UTF-8')).toBe('Cr\ufffdme br\ufffdl\ufffde');
  }
  const quoting = '{"note": "<meta charset=koi8-r> Café"}';
  expect(decodeText(Buffer.from(quoting), 'application/json', 'UTF-8')).toBe(quoting);
});
