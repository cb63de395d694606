import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { saveSettingAsAdmin } from '~/features/site/settings/settings';
import { statedFact } from '~/shared/domain/catalog/facts';
import { addAgent, admin, testContext } from '~tests/support/context';
import { alternativesTo } from './alternatives';
import { findAgents } from './find-agents';
import { synonymsSetting } from './synonyms';

async function catalogue(agents) {
  const ctx = await testContext();
  for (const [name, fields] of Object.entries(agents)) {
    await addAgent(ctx, { name, ...(typeof fields === 'string' ? { description: fields } : fields) });
  }
  const names = async (q, query) => (await findAgents(ctx, { q, ...query })).items.map(({ name }) => name);
  return { ctx, names };
}

const stated = (facts) =>
  Object.fromEntries(Object.entries(facts).map(([name, value]) => [name, statedFact(value, 'editor')]));

describe('words', () => {
  const AGENTS = {
    Nitpick: 'Reviews pull requests and comments on the code.',
    LangGraph: 'A framework for stateful agents.',
    AutoGPT: 'Runs goals on its own.',
    'Open Hands': 'Writes code in a sandbox.',
    Crêpe: 'Résumé writer.',
    文心: '智能写作助手',
    Kaki: '文章を要約するツール',
    Pointer: 'Refactors C++ projects.',
    Sharpen: 'Upgrades C# and .NET services.',
    Trawl: 'Casts a net for C and Node.js programmers.',
    Ledger: { description: 'Keeps the books.', role: 'Accountant', tags: ['Finance'] },
    Shopfloor: 'A no-code builder.',
    Code: 'An editor.',
  };

  test('each way of asking puts the right agent first', async () => {
    const { names } = await catalogue(AGENTS);
    const expected = {
      'review code': 'Nitpick',
      'I need something to review my pull requests': 'Nitpick',
      'merge request': 'Nitpick',
      langraph: 'LangGraph',
      framwork: 'LangGraph',
      'stateful fra': 'LangGraph',
      'auto gpt': 'AutoGPT',
      openhands: 'Open Hands',
      pullrequests: 'Nitpick',
      nocode: 'Shopfloor',
      crepe: 'Crêpe',
      'RESUME writing': 'Crêpe',
      我需要写作工具: '文心',
      写: '文心',
      要約: 'Kaki',
      'c++': 'Pointer',
      'C#': 'Sharpen',
      '.net': 'Sharpen',
      cpp: 'Pointer',
      'cplusplus refactoring': 'Pointer',
      'c sharp': 'Sharpen',
      dotnet: 'Sharpen',
      nodejs: 'Trawl',
      accounting: 'Ledger',
      finance: 'Ledger',
      code: 'Code',
      'eps the bo': 'Ledger',
    };
    for (const [q, name] of Object.entries(expected)) expect([q, (await names(q))[0]]).toEqual([q, name]);
  });

  test('a misspelt name comes first, ahead of the listings that mention it', async () => {
    const { names } = await catalogue({
      ChatGPT: 'Answers questions, writes drafts and helps with everyday work of many kinds.',
      'ChatGPT Folders': 'Sorts ChatGPT chats for ChatGPT users.',
      'Open Hands': 'Writes code in a sandbox of its own, far from your files.',
      'Open Doors': 'Open, open, open.',
    });
    expect(await names('chatgtp')).toEqual(['ChatGPT', 'ChatGPT Folders']);
    expect((await names('open hnads'))[0]).toBe('Open Hands');
  });

  test('a denied word is no match for the word', async () => {
    const { names } = await catalogue({ A: 'A no-code agent builder.', B: 'A coding assistant.' });
    expect(await names('coding')).toEqual(['B']);
    expect((await names('no code'))[0]).toBe('A');
  });

  test('a name that has an ending is found without it, where its address agrees', async () => {
    const { names } = await catalogue({
      'Zapline.com': { description: 'Connects apps in a great many ways.', run_url: 'https://zapline.com' },
      'Zapline Fan': 'Zapline tips for Zapline users.',
    });
    expect(await names('zapline')).toEqual(['Zapline.com', 'Zapline Fan']);
  });

  test('models, protocols and platforms are searched', async () => {
    const facts = stated({ models: ['Claude'], protocols: ['MCP'], platforms: ['Linux'] });
    const { names } = await catalogue({ Plain: 'Sorts mail.', Stated: { description: 'Sorts mail.', facts } });
    for (const q of ['claude', 'model context protocol', 'linux']) expect(await names(q)).toEqual(['Stated']);
  });

  test('keywords leave out agents that have only the commonest of them', async () => {
    const { names } = await catalogue({ A: 'Smart invoices', B: 'Smart notes', C: 'Smart slides', D: 'Smart mail' });
    expect(await names('smart invoices')).toEqual(['A']);
  });

  test('votes order equal matches, and a sort overrides relevance', async () => {
    const { names } = await catalogue({
      Mid: { description: 'Sorts mail', upvotes: 5 },
      Top: { description: 'Sorts mail', upvotes: 9 },
      Mail: { description: 'Sorts mail', upvotes: 1 },
    });
    expect(await names('mail')).toEqual(['Mail', 'Top', 'Mid']);
    expect(await names('mail', { sort: 'popular' })).toEqual(['Top', 'Mid', 'Mail']);
  });

  test('a misspelling is corrected, and a word being typed is not', async () => {
    const { ctx } = await catalogue(AGENTS);
    expect(await findAgents(ctx, { q: 'sendbex' })).toMatchObject({ total: 0, correction: 'sandbox' });
    expect(await findAgents(ctx, { q: 'free sandbix' })).toMatchObject({ total: 1, correction: 'free sandbox' });
    expect(await findAgents(ctx, { q: 'sandbo' })).toMatchObject({ total: 1, correction: null });
  });

  test('highlights say what matched', async () => {
    const { ctx } = await catalogue(AGENTS);
    const { items, highlights } = await findAgents(ctx, { q: 'finance accountant', highlights: true });
    expect(highlights[items[0].id]).toEqual({
      name: [{ text: 'Ledger', match: false }],
      snippet: [
        { text: 'Accountant', match: true },
        { text: ' · Keeps the books.', match: false },
      ],
      tags: ['Finance'],
    });
  });

  test("the owner's synonyms work at once, both ways", async () => {
    const { ctx, names } = await catalogue({ A: 'Finds a lawyer', B: 'Briefs legal counsel' });
    expect(await names('lawyer')).toEqual(['A']);
    await saveSettingAsAdmin(ctx, admin, synonymsSetting, { groups: [['lawyer', 'legal counsel']] });
    expect(await names('lawyers')).toEqual(['A', 'B']);
    expect(await names('legal counsel')).toEqual(['B', 'A']);
  });

  test('any text is a query, and it is cut at 500 characters', async () => {
    const { ctx, names } = await catalogue(AGENTS);
    const anything = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ size: 'large' }), fc.constant('\0\ud800'));
    const answers = async (q) => {
      const { items, total } = await findAgents(ctx, { q, facets: true, highlights: true });
      expect(items).toHaveLength(total);
    };
    await fc.assert(fc.asyncProperty(anything, answers));
    expect(await names(`${'z'.repeat(490)} sandbox`)).toEqual(['Open Hands']);
    expect(await names(`${'z'.repeat(500)} sandbox`)).toEqual([]);
  });
});

describe('constraints in a query', () => {
  const AGENTS = {
    Gratis: { description: 'Edits video.', subscription_plan: 'Freemium', facts: stated({ open_source: true }) },
    Cheap: { description: 'Edits video.', subscription_plan: 'Monthly', facts: stated({ starting_price: '$9/month' }) },
    Dear: { description: 'Edits video.', facts: stated({ starting_price: '$600 a year', self_hosted: false }) },
    Boast: 'Edits video, for free.',
    Quiet: 'Edits video.',
    'Free Notes': { description: 'Takes notes, hands-free always.', subscription_plan: 'Monthly' },
  };

  test('put confirmed matches first, mark the unstated, and leave out only those that contradict', async () => {
    const { ctx, names } = await catalogue(AGENTS);
    expect(await names('free video')).toEqual(['Gratis', 'Boast', 'Quiet', 'Dear']);
    expect((await names('video under $20')).slice(3)).toEqual(['Quiet']);
    expect(await names('self-hosted video')).not.toContain('Dear');
    expect(await names('open source')).toEqual(['Gratis']);
    expect(await findAgents(ctx, { q: 'free video' })).toMatchObject({
      constraints: [{ kind: 'free', label: 'Free to use', without: 'video' }],
      not_stated: { quiet: ['free'], dear: ['free'] },
    });
  });

  test('never lift a poor match over a good one whose fact is unknown', async () => {
    const { names } = await catalogue({
      Pet: 'An open-source virtual pet that lives locally.',
      Coder: 'A coding agent that works locally.',
      Other: 'An agent for coding lessons.',
    });
    expect(await names('open-source coding locally')).toEqual(['Coder', 'Pet', 'Other']);
  });

  test('hide neither an exact name nor a substring', async () => {
    const { ctx, names } = await catalogue(AGENTS);
    expect(await findAgents(ctx, { q: 'free notes' })).toMatchObject({
      items: [{ name: 'Free Notes' }, { name: 'Boast' }],
      constraints: [],
    });
    expect(await names('free alw')).toEqual(['Free Notes']);
    expect(await names('free')).toEqual(['Boast', 'Gratis', 'Free Notes']);
  });

  test('are plain words in a literal search', async () => {
    const { names } = await catalogue(AGENTS);
    expect(await names('open source', { literal: true })).toEqual([]);
  });
});

test('a query for alternatives searches near the listing that it names, and leaves that out', async () => {
  const { ctx, names } = await catalogue({
    'Caret Pro': 'A code editor that completes lines.',
    Quill: 'A code editor with a chat.',
    Baton: 'A code editor for teams.',
    Robot: 'Files legal claims.',
    Essayist: 'Makes an essay sound natural.',
  });
  const wordings = [
    'caret pro alternative',
    'the best alternatives to Caret Pro?',
    'free CaretPro competitors',
    'something like caret pro',
    'like Caret Pro, but self-hosted',
    'similar to carret pro',
    'Caret Pro AI alternative',
    'caret pro alternatve',
    'alternativa a Caret Pro',
    'looking for something like Caret Pro',
    'a code editor like Caret Pro',
    'a Caret Pro-like editor',
    'cheaper than Caret Pro',
    'Caret Pro alternative for robot',
    'Caret Pro alternative without chat',
  ];
  for (const q of wordings) expect([q, (await names(q)).sort()]).toEqual([q, ['Baton', 'Quill']]);
  for (const q of ['Quill vs. Baton', 'best Quill vs Baton', 'Quill and Baton alternatives'])
    expect(await findAgents(ctx, { q })).toMatchObject({
      items: [{ name: 'Caret Pro' }],
      alternatives_to: [{ name: 'Quill' }, { name: 'Baton' }],
    });
  expect((await findAgents(ctx, { q: 'Quill vs Quill vs Baton vs Quill' })).alternatives_to).toHaveLength(2);
  for (const q of ['make my essay sound less like robot', 'alternative essay', 'essay vs robot']) {
    expect((await findAgents(ctx, { q })).alternatives_to).toBeUndefined();
  }
});

test('an ordinary word is a product only where it stands alone before "alternative"', async () => {
  const { ctx, names } = await catalogue({
    Background: 'Makes wallpapers.',
    Cutout: 'Removes the background of a photo.',
    Scenery: 'Paints a new background. A Cutout alternative.',
  });
  const productOf = async (q) => (await findAgents(ctx, { q })).alternatives_to?.[0].name;
  expect(await productOf('background alternative')).toBe('Background');
  expect(await productOf('Cutout and background alternatives')).toBe('Cutout');
  for (const q of ['background replacement', 'Zoom background alternative']) expect(await productOf(q)).toBeUndefined();
  expect(await names('xqzvw alternative')).toEqual([]);
});

test('a listing that the query names stays first beside others that confirm a filter', async () => {
  const { names } = await catalogue({ Quill: 'Corrects grammar.', Quillmate: 'A free add-on for Quill.' });
  expect(await names('Quill free')).toEqual(['Quill', 'Quillmate']);
});

test('without the model, pages of alternatives skip and repeat nothing while listings are added', async () => {
  const jobs = ['invoices and receipts', 'invoices', 'receipts', 'payroll', 'payroll and invoices', 'receipts fast'];
  const { ctx, names } = await catalogue({
    Ledger: 'Sorts invoices, receipts and payroll.',
    ...Object.fromEntries(jobs.map((job, at) => [`Clerk ${at}`, `Sorts ${job}.`])),
  });
  const whole = await names('Ledger alternative');
  expect(whole).toHaveLength(jobs.length);
  const paged = [];
  for (let cursor: string | undefined; cursor !== null; ) {
    const found = await findAgents(ctx, { q: 'Ledger alternative', limit: 1, cursor });
    paged.push(...found.items.map(({ name }) => name));
    cursor = found.next_cursor;
    await addAgent(ctx, { description: 'Sorts invoices, receipts and payroll.' });
  }
  expect(paged).toEqual(whole);
});

test('without the model, alternatives with the words of a wish come first', async () => {
  const { names } = await catalogue({
    Flowline: 'Connects apps and automates workflows.',
    Relay: 'Connects apps and automates workflows.',
    Wardlink: 'Automates workflows in hospitals.',
    Bedboard: 'Plans shifts in hospitals.',
  });
  expect(await names('Flowline alternative')).toEqual(['Relay', 'Wardlink']);
  expect(await names('Flowline alternative for hospitals')).toEqual(['Wardlink', 'Relay']);
});

test('without the model, alternatives to a product that is only mentioned are searched for by words', async () => {
  const { names } = await catalogue({ Stencils: 'Templates for Foliant.', Clipper: 'Saves pages to Foliant.' });
  expect((await names('Foliant alternative')).sort()).toEqual(['Clipper', 'Stencils']);
});

test('alternatives are the closest agents that still work', async () => {
  const reviewer = { description: 'Reviews pull requests.', tags: ['Coding'] };
  const { ctx } = await catalogue({
    Own: reviewer,
    Close: { description: 'Reviews each pull request for bugs.', tags: ['Coding'] },
    Further: { description: 'Completes lines as you type.', tags: ['Coding'] },
    Down: { ...reviewer, health: 'down' },
    Sold: { ...reviewer, health: 'taken_over' },
    Pending: { ...reviewer, status: 'pending' },
    Unrelated: { description: 'Composes songs.', tags: ['Music'] },
  });
  const [own] = (await findAgents(ctx, { q: 'Own' })).items;
  expect((await alternativesTo(ctx, own, 5)).map(({ name }) => name)).toEqual(['Close', 'Further']);
  expect(await alternativesTo(ctx, own, 1)).toHaveLength(1);
});
