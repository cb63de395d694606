import { posix } from 'node:path';
import type { ImportFile } from '../import-file';
import { SPREADSHEET_EPOCH } from '../values/dates';
import { linksInCell } from '../values/links';
import { sectionTags } from '../values/tags';
import { type Archive, openArchive } from './archive';
import { headerScore, namedRows, ROWS_TO_FIND_HEADER } from './grid';
import { type List, type SourceRow, unreadableFileError } from './list';
import { readHyperlinks, readRelationships, sheetRows, unescapeText, type Workbook } from './worksheet';

interface Sheet {
  name: string;
  path: string;
  links: Map<string, string>;
  /** How much it looks like a list of agents: 2 with addresses, 1 with known headers, 0 with anything at all. */
  likeness: number;
}

const MAIN_PART = 'xl/workbook.xml';
const DEFAULT_SHEET_NAME = /^(sheet|tabelle|feuil(le)?|hoja|foglio|planilha|blad|лист|工作表|シート) ?\d*$/i;

/** Reads an XLSX file as a stream, with the hyperlinks behind its cells. Every sheet that lists agents counts. */
export async function openWorkbook(file: ImportFile): Promise<List> {
  const archive = await openArchive(file);
  if (!archive.has(MAIN_PART))
    throw unreadableFileError('This is a ZIP file but not an XLSX workbook. Save it as .xlsx or CSV.');

  const notes = new Set<string>();
  const targets = await readRelationships(archive, MAIN_PART);
  const sheets: Sheet[] = [];
  let epoch = SPREADSHEET_EPOCH;
  await archive.parseAll(MAIN_PART, {
    open(element, { name = '', id = '', state = 'visible', date1904 }) {
      if (date1904 === '1' || date1904 === 'true') epoch = Date.UTC(1904, 0, 1);
      if (element !== 'sheet') return;
      const path = posix.resolve('/xl', targets.get(id) ?? '').slice(1);
      if (state !== 'visible') notes.add(`Skipped the hidden sheet “${name}”.`);
      else if (!sheets.some((sheet) => sheet.path === path))
        sheets.push({ name, path, links: new Map(), likeness: -1 });
    },
  });
  const book: Workbook = { archive, epoch, strings: await readStrings(archive), dateStyles: await readStyles(archive) };
  for (const sheet of sheets) {
    sheet.links = await readHyperlinks(archive, sheet.path);
    sheet.likeness = await likenessOf(book, sheet);
  }

  const best = Math.max(...sheets.map(({ likeness }) => likeness));
  const chosen = sheets.filter(({ likeness }) => likeness === best);
  for (const { name, likeness } of sheets) {
    if (likeness >= 0 && likeness < best) notes.add(`Skipped the sheet “${name}”, which lists no agents.`);
  }
  if (chosen.length > 1) notes.add(`Read ${chosen.length} sheets. Rows are numbered within each.`);

  async function* rows(): AsyncGenerator<SourceRow> {
    for (const { name, path, links } of chosen) {
      const tags = chosen.length > 1 && !DEFAULT_SHEET_NAME.test(name) ? sectionTags([name]) : [];
      for await (const row of namedRows(sheetRows(book, path, links), notes)) {
        if (tags.length > 0 && !row.cells.has('Section')) row.cells.set('Section', { text: name, items: tags });
        yield row;
      }
    }
  }
  return { format: 'XLSX', notes, rows };
}

async function likenessOf(book: Workbook, { path, links }: Sheet): Promise<number> {
  let [rows, addresses, headers] = [0, 0, 0];
  for await (const row of sheetRows(book, path, links)) {
    if (row.cells.length === 0) continue;
    if (row.cells.some((cell) => cell && linksInCell(cell).length > 0)) addresses++;
    headers = Math.max(headers, headerScore(row));
    if (++rows === ROWS_TO_FIND_HEADER) break;
  }
  // A cover sheet often has one link, to where the list came from.
  if (addresses > (headers > 1 ? 0 : 1)) return 2;
  return headers > 1 ? 1 : Math.sign(rows) - 1;
}

async function readStrings(archive: Archive): Promise<string[]> {
  const strings: string[] = [];
  let current = '';
  let [inText, isPhonetic] = [false, false];
  await archive.parseAll('xl/sharedStrings.xml', {
    open(name) {
      inText = name === 't';
      if (name === 'rPh') isPhonetic = true;
    },
    text(text) {
      if (inText && !isPhonetic) current += text;
    },
    close(name) {
      inText = false;
      if (name === 'rPh') isPhonetic = false;
      if (name !== 'si') return;
      strings.push(unescapeText(current));
      current = '';
    },
  });
  return strings;
}

async function readStyles(archive: Archive): Promise<boolean[]> {
  const dateFormats = new Set(['14', '15', '16', '17', '22']);
  const styles: boolean[] = [];
  let inCellStyles = false;
  await archive.parseAll('xl/styles.xml', {
    open(name, { numFmtId = '', formatCode = '' }) {
      const isDate = /[dy]/i.test(formatCode.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''));
      if (name === 'numFmt' && isDate) dateFormats.add(numFmtId);
      if (name === 'cellXfs') inCellStyles = true;
      if (name === 'xf' && inCellStyles) styles.push(dateFormats.has(numFmtId));
    },
    close(name) {
      if (name === 'cellXfs') inCellStyles = false;
    },
  });
  return styles;
}
