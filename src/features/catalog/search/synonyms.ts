import { z } from 'zod';
import { readSetting, type Setting } from '~/features/site/settings/settings';
import type { Context } from '~/platform/context';
import { compileSynonyms, type Synonyms } from './text/query-words';

/** Abbreviations and changing names of the trade, which no stemmer or spelling rule can connect. */
const USUAL_GROUPS = [
  ['pull request', 'merge request'],
  ['LLM', 'large language model'],
  ['RAG', 'retrieval-augmented generation'],
  ['MCP', 'Model Context Protocol'],
  ['CLI', 'command line'],
  ['coding agent', 'coding assistant', 'AI pair programmer', 'AI software engineer'],
  ['k8s', 'Kubernetes'],
  ['.NET', 'dotnet'],
];

const schema = z.object({ groups: z.array(z.array(z.string())).default(USUAL_GROUPS) });

export const synonymsSetting: Setting<z.output<typeof schema>> = { name: 'synonyms', label: 'search synonyms', schema };

const compiled = new WeakMap<object, Synonyms>();

export async function readSynonyms(ctx: Context): Promise<Synonyms> {
  const setting = await readSetting(ctx, synonymsSetting);
  const synonyms = compiled.get(setting) ?? compileSynonyms(setting.groups);
  compiled.set(setting, synonyms);
  return synonyms;
}
