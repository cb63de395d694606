import type { NewAgent } from '~/features/catalog/agents/create-agents';
import { MAX_LENGTH, MAX_TAGS } from '~/shared/domain/common/limits';
import { distinctTags } from '~/shared/domain/common/tags';
import type { ListKind } from '~/shared/domain/operations/import';
import { formatCount, singleLine, truncate } from '~/shared/lib/text';
import { nameFromAddress, parseHttpUrl, stripTracking } from '~/shared/lib/url';
import { headerKey } from './columns/recognise-header';
import type { SourceRow } from './formats/list';
import type { ReadingPlan } from './plan-import';
import { readDetails } from './read-details';
import { planAndFacts } from './read-facts';
import { readPreserved } from './read-preserved';
import { quoteValue, RowProblem, type RowValues, rowValues } from './row-values';
import { addressesAmongWords, chooseLink, linksInCell, readAddress } from './values/links';
import { capitalised, isHandle, leadingEmoji, titleFromHandle, withoutDecoration } from './values/names';
import { readItems, readTags } from './values/tags';

export interface AgentDraft {
  row: number;
  agent: NewAgent;
  /** Old addresses that should lead to it. */
  formerSlugs: string[];
  warnings: string[];
}

/** The agent that a row describes. Throws a `RowProblem` where it describes none. */
export function readAgent(source: SourceRow, plan: ReadingPlan): AgentDraft {
  const { kind, mapping, options } = plan;
  const values = rowValues(source, mapping, kind);
  // A site's export under `--preserve` is kept as it is. Any other list has its text tidied.
  const isMove = options.preserve && kind !== 'list';
  const run_url = isMove ? movedAddress(values) : chosenAddress(values);
  const content = readContent(values, kind, options.preserve);
  const hasNames = mapping.used.some(({ field }) => field === 'name');
  const identity =
    hasNames || !run_url ? readName(values, plan, content.description, run_url) : { name: nameFromAddress(run_url) };

  const agent: NewAgent = {
    ...identity,
    source: 'manual',
    status: options.approve && run_url ? 'approved' : 'pending',
    run_url,
    ...content,
  };
  const { formerSlugs, ...preserved } = options.preserve ? readPreserved(values, plan) : { formerSlugs: [] };
  if (!isMove && values.warnings.length > 0) agent.review_notes = { warnings: values.warnings };
  return { row: source.row, agent: { ...agent, ...preserved }, formerSlugs, warnings: values.warnings };
}

/** All that a row says of an agent but its name and address. */
export function readContent(
  values: RowValues,
  kind: ListKind,
  preserve: boolean,
): Partial<NewAgent> & { description: string } {
  return {
    description: readDescription(values),
    role: shortened(values, 'role', singleLine(values.text('role'))) || null,
    tags: tagsOf(values, kind),
    image_url: values.all('image_url').flatMap(linksInCell)[0]?.url ?? null,
    ...iconOf(values, kind),
    ...planAndFacts(values, kind, preserve),
    details: readDetails(values, preserve),
  };
}

export function readName(
  values: RowValues,
  { kind, format }: ReadingPlan,
  description: string,
  url: string | null,
): Pick<NewAgent, 'name' | 'slug' | 'image_icon'> {
  const [cell] = values.all('name');
  const text = singleLine(cell?.text ?? '');
  if (!cell || !text) throw new RowProblem('The name is missing');
  if (text.length > MAX_LENGTH.name) throw new RowProblem(`The name is longer than ${MAX_LENGTH.name} characters`);
  if (kind !== 'list') return { name: text };
  if (/^(handle|slug|key)$/.test(headerKey(cell.column)) && isHandle(text)) {
    return { name: titleFromHandle(text, description, url ?? ''), slug: text.slice(0, MAX_LENGTH.slug) };
  }
  if (url && parseHttpUrl(text)) return { name: nameFromAddress(url) };
  // In a README an emoji decorates a name. In a table of data it is part of it.
  if (format !== 'Markdown') return { name: text };
  const emoji = leadingEmoji(text);
  return { name: withoutDecoration(text), ...(emoji && { image_icon: emoji }) };
}

export function chosenAddress(values: RowValues): string | null {
  const cells = values.all('run_url');
  const stated = cells.flatMap((cell) => {
    const whole = linksInCell(cell);
    const found = whole.length > 0 ? whole : readItems(cell).flatMap(addressesAmongWords);
    return found.map(({ url, label }) => ({ url, label: label || cell.column }));
  });
  const onName = values.all('name').flatMap((cell) => cell.links ?? (cells[0] ? [] : addressesAmongWords(cell.text)));
  const links = [...onName.map(({ url }) => ({ url, label: '' })), ...stated];
  const [first] = cells;
  if (links.length === 0 && first) {
    const why = first.text.length > MAX_LENGTH.url ? 'is too long' : 'is not a web address';
    throw new RowProblem(`The URL ${quoteValue(first.text)} ${why}`);
  }
  const chosen = chooseLink(links);
  if (!chosen && links[0]) values.warnings.push(`No URL was set: ${links[0].url} is a page on a social site`);
  return chosen ? stripTracking(chosen.url) : null;
}

export function movedAddress(values: RowValues): string | null {
  const text = values.text('run_url');
  const url = parseHttpUrl(text) ? text : readAddress(text);
  if (text && !url) values.warnings.push(`The URL ${quoteValue(text)} is not a web address, and was left out`);
  return url;
}

function readDescription(values: RowValues): string {
  const parts = [...new Set(values.all('description').map(({ text }) => text.replace(/\r\n?/g, '\n')))];
  const sentences = parts.map((part) => capitalised(/[\p{L}\p{N})](?<!\p{sc=Han})$/u.test(part) ? `${part}.` : part));
  return shortened(values, 'description', (parts.length > 1 ? sentences : parts).join(' '));
}

function shortened(values: RowValues, field: 'role' | 'description', text: string): string {
  const max = MAX_LENGTH[field];
  if (text.length > max) values.warnings.push(`The ${field} was cut to ${formatCount(max)} characters`);
  return truncate(text, max);
}

function tagsOf(values: RowValues, kind: ListKind): string[] {
  const tags = distinctTags(values.all('tags').flatMap(kind === 'export' ? readItems : readTags));
  const kept = tags.filter((tag) => tag.length <= MAX_LENGTH.tag).slice(0, MAX_TAGS);
  if (kept.length < tags.length) {
    values.warnings.push(
      `Kept ${kept.length} of ${tags.length} tags: at most ${MAX_TAGS}, of ${MAX_LENGTH.tag} characters`,
    );
  }
  return kept;
}

function iconOf(values: RowValues, kind: ListKind): Pick<NewAgent, 'image_icon'> {
  const icon = values.text('image_icon');
  const fits = icon && icon.length <= MAX_LENGTH.icon && (kind !== 'list' || !/[a-z]/i.test(icon));
  return fits ? { image_icon: icon } : {};
}
