import { describe, expect, test } from 'vitest';
import { embedListings } from '~/features/catalog/embeddings/embed-listings';
import { findEmbedder } from '~/features/catalog/embeddings/find-embedder';
import { meaningStatus } from '~/features/catalog/embeddings/meaning-status';
import { keepModelReady } from '~/features/catalog/embeddings/serving-model';
import { readNewChanges } from '~/platform/changes';
import { statedFact } from '~/shared/domain/catalog/facts';
import { addAgent, anotherInstance, testContext } from '~tests/support/context';
import { runJobs } from '~tests/support/jobs';
import { lacksModel, MODEL_DIR } from '~tests/support/model';
import { alternativesTo } from '../alternatives';
import { findAgents } from '../find-agents';

const AGENTS = {
  Mailhound: 'Sorts email and drafts replies to unread messages.',
  'Answer Overflow': 'Indexes Discord help channels for search engines.',
  Dreamloom: 'A research lab that expands the human imagination.',
  Brushfire: 'Generates images and art from a text prompt.',
  'Dreamloom Prompts': 'A library of prompts for Dreamloom.',
  Flowline: 'Connects apps and automates workflows without code.',
  Pipewright: { description: 'Workflow automation across apps.', facts: { self_hosted: statedFact(true, 'editor') } },
  Relay: 'Automates workflows between your apps, with no code.',
  Cloudlink: { description: 'Automates app workflows.', facts: { self_hosted: statedFact(false, 'editor') } },
  Petpal: 'A self-hosted virtual pet.',
  Tripwise: 'Builds travel itineraries and books hotels.',
};

/** What the first site embedded of the common needs. The others start with it, as after a restart. */
let phraseRows = [];

async function embeddedSite(agents = AGENTS) {
  const ctx = await testContext({ MODEL_DIR });
  if (phraseRows.length > 0) await ctx.db.insertInto('category_vectors').values(phraseRows).execute();
  for (const [name, fields] of Object.entries(agents)) {
    await addAgent(ctx, { name, ...(typeof fields === 'string' ? { description: fields } : fields) });
  }
  await keepModelReady(ctx);
  await runJobs(ctx);
  phraseRows = await ctx.db.selectFrom('category_vectors').selectAll().execute();
  const names = async (q, query) => (await findAgents(ctx, { q, ...query })).items.map(({ name }) => name);
  return { ctx, names };
}

test('without the model, search goes by words, and the owner is told why', async () => {
  const ctx = await testContext();
  await addAgent(ctx, { name: 'Tripwise', description: AGENTS.Tripwise });
  await keepModelReady(ctx);
  const found = await findAgents(ctx, { q: 'who can book my hotel' });
  expect(found).toMatchObject({ total: 1 });
  expect(found.provisional).toBeUndefined();
  expect((await meaningStatus(ctx)).message).toMatch(/^Search goes by words alone. The model is not in /);
  expect(await ctx.db.selectFrom('jobs').selectAll().execute()).toEqual([]);
});

describe.skipIf(lacksModel)('with the model', () => {
  test('a request finds its meaning, while names and substrings are found as before, and nonsense is not', async () => {
    const { names } = await embeddedSite();
    expect(await names('help me get through my overflowing inbox')).toContain('Mailhound');
    expect(await names('plan my vacation')).toEqual(['Tripwise']);
    expect((await names('answer overflow'))[0]).toBe('Answer Overflow');
    expect((await names('dreamlom'))[0]).toBe('Dreamloom');
    expect(await names('raries and books hote')).toContain('Tripwise');
    for (const q of ['xqzvbn', 'asdfgh jklqwe', 'blorf zzyx wug fnord', '???']) {
      expect([q, await names(q)]).toEqual([q, []]);
    }
  });

  test('a problem finds the product that solves it, before one that shares its words', async () => {
    const { names } = await embeddedSite({
      ...AGENTS,
      Lullaby: 'Tells stories to a baby.',
      Somna: 'Tracks sleep and coaches you through insomnia.',
      Nightowl: 'Finds bars that are open all night.',
    });
    expect((await names('I lie awake all night'))[0]).toBe('Somna');
  });

  test('the English model answers in five other languages', async () => {
    const { names } = await embeddedSite();
    for (const q of [
      'planear mis vacaciones',
      'organiser un séjour',
      'Urlaub planen',
      'planejar férias',
      'organizzare le vacanze',
    ])
      expect([q, (await names(q))[0]]).toEqual([q, 'Tripwise']);
  });

  test('"like X but…" gives the confirmed, then the unstated, and no poor match that happens to qualify', async () => {
    const { ctx } = await embeddedSite();
    const { items, not_stated } = await findAgents(ctx, { q: 'like Flowline but self-hosted' });
    expect(items.map(({ name }) => name)).toEqual(['Pipewright', 'Relay']);
    expect(not_stated).toEqual({ relay: ['self_hosted'] });
  });

  test('"like X but…" puts first what does the job and meets the wish, and mere praise is no wish', async () => {
    const { names } = await embeddedSite({
      ...AGENTS,
      Wardlink: 'Automates the workflows of hospitals.',
      Bedboard: 'Plans the shifts of nurses in hospitals.',
      Speedy: 'Makes apps better, cheaper and easier to use.',
    });
    expect((await names('like Flowline but for hospitals'))[0]).toBe('Wardlink');
    const plain = await names('Flowline alternative');
    expect(plain[0]).not.toBe('Wardlink');
    for (const q of ['like Flowline but much better and easier to use', 'cheaper Flowline alternative in 2027'])
      expect([q, await names(q)]).toEqual([q, plain]);
  });

  test('alternatives do the job that others say a product does, and come before its add-ons', async () => {
    const mentions = [
      'Draws images using Dreamloom.',
      'An art generator powered by Dreamloom.',
      'Makes pictures with models like Inkwell and Dreamloom.',
      ...['Stores', 'Sells', 'Improves', 'Organises'].map((verb) => `${verb} prompts for Dreamloom.`),
    ];
    const { ctx } = await embeddedSite({
      ...AGENTS,
      ...Object.fromEntries(mentions.map((description, at) => [`Helper ${at}`, description])),
      Pixelmill: 'A free image generator, alternative to Dreamloom.',
      Promptbox: 'Stores, improves and organises prompts.',
      Thinklab: 'A research lab that studies the human mind.',
    });
    const [dreamloom] = (await findAgents(ctx, { q: 'Dreamloom' })).items;
    expect((await alternativesTo(ctx, dreamloom, 2)).map(({ name }) => name)).toEqual(['Pixelmill', 'Brushfire']);
  });

  test('alternatives to a product that is only mentioned come before its add-ons, and a subject is no product', async () => {
    const { names } = await embeddedSite({
      ...AGENTS,
      Jotter: 'An app for notes and documents.',
      Stencils: 'Templates for notes in Foliant.',
      Clipper: 'Saves web pages to your notes in Foliant.',
      Ranker: 'SEO audits for websites.',
      Linker: 'SEO audits of backlinks.',
    });
    for (const q of ['Foliant alternative', 'the best alternatives to foliant?', 'something like Foliant but simpler'])
      expect([q, (await names(q))[0]]).toEqual([q, 'Jotter']);
    expect((await names('foliant')).slice(0, 2).sort()).toEqual(['Clipper', 'Stencils']);
    for (const q of ['seo alternative', 'seo audits alternative', 'tools like seo?'])
      expect([q, (await names(q)).slice(0, 2).sort()]).toEqual([q, ['Linker', 'Ranker']]);
  });

  test.each([
    [
      'stop copying data between programs by hand with automation',
      'stop copying data between programs by hand with automation',
    ],
    ['Flowline alternative', `${AGENTS.Flowline} A Flowline alternative.`],
  ])('pages of "%s" skip and repeat nothing while better matches are added, on any instance', async (q, better) => {
    const { ctx, names } = await embeddedSite();
    const other = await anotherInstance(ctx);
    await keepModelReady(other);
    const whole = await names(q);
    expect(whole.length).toBeGreaterThan(2);
    expect(await findAgents(ctx, { q, limit: 1 })).toMatchObject({ total: whole.length });

    const paged = [];
    for (let cursor: string | undefined, page = 0; cursor !== null; page++) {
      const found = await findAgents(page % 2 ? other : ctx, { q, limit: 1, cursor });
      paged.push(...found.items.map(({ name }) => name));
      cursor = found.next_cursor;
      await addAgent(ctx, { description: better });
      await embedListings(ctx, (await findEmbedder(ctx)).embedder);
      await readNewChanges(other);
    }
    expect(paged).toEqual(whole);
  });

  test('more searches than the model can take go by words, and say that they are provisional', async () => {
    const { ctx } = await embeddedSite();
    const crowd = Array.from({ length: 40 }, (_, at) => findAgents(ctx, { q: `book ${at + 2} hotels for a trip` }));
    const answers = await Promise.all(crowd);
    expect(answers.map(({ items }) => items[0].name)).toEqual(Array(40).fill('Tripwise'));
    expect(answers[0].provisional).toBeUndefined();
    expect(answers.at(-1).provisional).toBe(true);
  });
});
