import { type Clause, clauseAround } from './clauses';
import { type Evidence, isQuoted, type Mention, type Passage, textOf } from './evidence';
import { isAboutAccessory } from './frame';
import { anyOf, beginsWith, endsIn, escapePattern, spansOf, words } from './patterns';
import { isQuestion, OBJECTIONS, type Stance, stanceOn } from './stance';
import { mentionsIn } from './statements';

export type NamedFact = 'platforms' | 'models' | 'protocols' | 'licence';

/** Spellings of one thing. */
const SYNONYMS = [
  anyOf`mac ?os, macs?, os ?x`,
  anyOf`ios, iphone`,
  anyOf`vs ?code, visual studio code`,
  anyOf`cli, command[- ]line, terminal`,
  anyOf`web, browser`,
  anyOf`mcp, model context protocol`,
  anyOf`a2a, agent ?(?:2|to) ?agent, agent-to-agent`,
  anyOf`lsp, language server protocol`,
  anyOf`rest(?:ful)?(?: api)?`,
];
const LONG_FORMS = new Map([
  ['gpl', 'gpl|(?<!(?:affero|lesser) )general public'],
  ['agpl', 'agpl|affero (?:general public|gpl)'],
  ['lgpl', 'lgpl|lesser general public'],
  ['mpl', 'mpl|mozilla public'],
]);

export const KNOWN: Record<NamedFact, RegExp> = {
  platforms: words`mac ?os, macs?, os ?x, windows, linux, ubuntu, ios, ipados, iphone, ipad, android, web, browser,
    chrome, firefox, safari, edge, desktop, mobile, cli, command[- ]line, terminal, docker, kubernetes, vs ?code,
    visual studio, jetbrains, intellij, (?:neo)?vim, emacs, xcode, slack, discord, teams, telegram, whatsapp`,
  models: words`(?:chat)?gpt[\w.-]*, o[1-9], claude, sonnet, opus, haiku, gemini, gemma, llama[\d.]*, mistral,
    mixtral, codestral, qwen[\d.]*, deepseek, grok, phi, kimi, glm, whisper, dall.e, stable diffusion, openai,
    anthropic, cohere, ollama`,
  protocols: words`mcp, model context protocol, a2a, agent2agent, acp, ag-ui, lsp, rest(?:ful)?, graphql, grpc,
    json-rpc, openapi, websockets?, webhooks?, sse, https?, oauth, saml, imap, smtp, sip, webrtc`,
  licence: words`[al]?gpl\w*, apache\W{0,2}(?:licen[cs]e|v?2), bsd, mpl, busl, sspl, unlicense, cc[- ]?(?:by|0),
    general public, proprietary`,
};

/** Words that make a name in the same sentence, or under this heading, one of this kind. */
const KIND: Record<NamedFact, RegExp> = {
  platforms: words`platforms?, operating systems?, (?:available|runs?|works?) (?:on|in|for)`,
  models: words`models?, llms?, powered by`,
  protocols: words`protocols?, speaks`,
  licence: words`licen[cs]\w+`,
};
const RELATION = words`available, runs?, running, works?, support\w*, download\w*, install\w*, apps?, extensions?,
  plug-?ins?, clients?, servers?, powered, uses?, using, built, based, compatible, integrat\w+, connect\w*, choose,
  pick, switch, bring, via, over, through, speaks?, implements?, exposes?, ships?, includes?, native, api, lives?,
  access\w*, requires?, get it, agent for, tool for`;
const NOT_A_USE_BEFORE = endsIn`(?:join|follow|find|contact|reach|message) (?:us on|us in|our|the),
  (?:search|browse|scrape|crawl|read)\w* the, across the,
  (?:worked|engineers?|alumni|veterans?|founders?|team|backed|funded|trusted) (?:at|from|by|behind), ex,
  (?:beats?|outperform\w*|rivals)(?: \w+)?, (?:is|sounds|feels) like, replaced, (?:import|export)\w* (?:\w+ ){0,3}from,
  (?:build|test|design|ship|create|make)s?(?: your)?, our servers \w+ on`;
const NOT_A_USE_AFTER = beginsWith`community, foundation, search\w*, pages?, scraping, alumni, graduates?,
  researchers?, engineers?, cases?, style, like, inspired, level, class`;

const SURNAME = /^ [A-Z][a-z]+, (?:our|the|CEO|CTO|founder)\b/;

/** Matches a name however it is spaced, and no longer name that begins with it: "GPT-4" is not in "GPT-4o" or "GPT-4.1". */
function namePattern(name: string, fact: NamedFact): RegExp | null {
  const synonyms = SYNONYMS.find((pattern) => new RegExp(`^${pattern}$`, 'i').test(name.replace(/ \(\w+\)$/, '')));
  const bare = fact === 'licence' ? name.replace(/\b(?:the|gnu|licen[cs]e|version)\b|v(?=\d)|\.0\b/gi, ' ') : name;
  const parts = bare.toLowerCase().match(/\p{L}[\p{L}+#]*|\d+(?:\.\d+)*/gu);
  if (!parts) return null;
  const gap = fact === 'licence' ? String.raw`(?:[\s,(-]|licen[cs]e|version|v){0,8}` : String.raw`[\s_./·-]{0,2}`;
  const version = fact === 'licence' ? String.raw`(?:\.0)?` : '';
  const spelled = parts
    .map((part) =>
      /^\d/.test(part) ? escapePattern(part) + version : `(?:${LONG_FORMS.get(part) ?? escapePattern(part)})`,
    )
    .join(gap);
  const end = fact === 'licence' ? String.raw`(?![a-uw-z\d]|\.\d)` : String.raw`(?!\w|\.\d)`;
  return new RegExp(String.raw`(?<!\w)(?:${synonyms ?? spelled})${end}`, 'i');
}

export function quotedMentions(name: string, fact: NamedFact, passage: Passage): Mention[] {
  const pattern = namePattern(name, fact);
  if (!pattern?.test(passage.text.replace(/[‐‑]/g, '-').replaceAll('\n', ' '))) return [];
  return mentionsIn(passage.sentences, pattern).filter((mention) => isQuoted(mention, passage));
}

/** Why these mentions do not show that the product has the named platform, model, protocol or licence; or null. */
export function objectionToName(
  mentions: readonly Mention[],
  fact: NamedFact,
  passage: Passage,
  evidence: Evidence,
): string | null {
  const stances = mentions.map((mention): Stance => {
    if (isQuestion(mention.sentence.text) && passage.end <= mention.sentence.end) return 'question';
    const stance = stanceOn(mention, evidence, { isTopic: KNOWN[fact] });
    return stance === 'yes' && !isOfKind(mention, clauseAround(mention, evidence), fact, evidence)
      ? 'unrelated'
      : stance;
  });
  if (stances.includes('no')) return OBJECTIONS.no;
  const [first = 'unrelated'] = stances;
  return first === 'yes' || stances.includes('yes') ? null : OBJECTIONS[first];
}

function isOfKind(mention: Mention, clause: Clause, fact: NamedFact, evidence: Evidence): boolean {
  const name = textOf(mention);
  const { text, block } = mention.sentence;
  const heading = block.under.at(-1) ?? '';
  if (
    NOT_A_USE_BEFORE.test(clause.before) ||
    NOT_A_USE_AFTER.test(clause.after) ||
    evidence.ownName.exec(name)?.[0] === name
  )
    return false;
  if (fact === 'models' && SURNAME.test(clause.after)) return false;
  if (fact === 'licence') return isOwnLicence(name, clause, heading, evidence);
  // Without their capitals these are ordinary words.
  if (/^(?:windows|rest|edge|teams|slack|opus|haiku|sonnet|whisper|sip|discord)$/.test(name)) return false;

  const saysKind = KIND[fact].test(text) || KIND[fact].test(heading);
  if (KNOWN[fact].test(name))
    return saysKind || RELATION.test(`${text} ${heading}`) || spansOf(KNOWN[fact], text).length > 1;
  const isOtherKind = Object.values(KNOWN).some((known) => known.test(name));
  const isListed = spansOf(KNOWN[fact], text).length > 0 && RELATION.test(text);
  return (
    !isOtherKind &&
    /[\p{Lu}\d]/u.test(name) &&
    (mention.start > 0 || /\d/.test(name) || KIND[fact].test(heading)) &&
    (saysKind || isListed)
  );
}

const BORROWS = words`uses, using, includes, bundles, built (?:on|with), depends on, based on`;
const OTHERS_CODE = beginsWith`(?:licen[cs]ed )?(?:librar\w+|components?|models?|dependenc\w+|fonts?|code from)`;
const CODE_AT_LARGE = beginsWith`code, software, projects, violations?, compliance`;
const LICENCE_AFTER = beginsWith`(?:v?[\d.]+ )?(?:open[- ]source )?licen[cs]\w+`;
const LICENCE_BEFORE = endsIn`(?:under|licen[cs]e(?: is)?|open[- ]source)\W*(?:(?:the|an?|terms|of|permissive|gnu) )*`;

/** "MIT" is also a university, so a name that is not only a licence's must stand beside a word that says so. */
function isOwnLicence(name: string, clause: Clause, heading: string, evidence: Evidence): boolean {
  const { earlier, before, after } = clause;
  if (isAboutAccessory(clause, evidence) || OTHERS_CODE.test(after)) return false;
  if (BORROWS.test(before) && !/licen[cs]e\W*$/i.test(after)) return false;
  return (
    (KNOWN.licence.test(name) && !CODE_AT_LARGE.test(after)) ||
    KIND.licence.test(name) ||
    LICENCE_AFTER.test(after) ||
    LICENCE_BEFORE.test(earlier + before) ||
    (KIND.licence.test(heading) && before.trim() === '')
  );
}
