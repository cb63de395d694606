import { setTimeout as sleep } from 'node:timers/promises';
import { agentsOf, tenTimes } from './catalogue.js';
import { queriesFrom } from './queries.js';
import { alternativesFigures } from './search/alternatives.js';
import { likeButFigures } from './search/like-but-searches.js';
import { visitorSearchFigures } from './search/visitor-searches.js';
import { search, withSiteAndModel } from './search/with-model.js';
import { namesAgainstMeilisearch } from './search-speed.js';

const SENTENCES = 500;
const WARM_UP = 100;

/** A running site embeds its catalogue, and then answers sentences one at a time: also at ten times the rows. */
export async function searchMeaning(catalogueFile, { model, meilisearch, growth }) {
  const { agents, sentences, vectors, base, figures } = await withSiteAndModel(catalogueFile, async (site) => {
    const agents = await agentsOf(site);
    const sentences = queriesFrom(agents, WARM_UP + SENTENCES, ['sentence']);
    const byWords = await qualityFigures(site, 'Words alone');
    const embedding = await watchEmbedding(site, model, agents);
    const withModel = await qualityFigures(site, 'With the model', 0.8);
    const base = await timeSentences(site, sentences);
    const figures = [
      ...byWords,
      ...withModel,
      ...embedding,
      { name: 'A sentence, median ms', value: base.medianMs, atMost: 40 },
      { name: 'A sentence, CPU of the request thread, ms', value: base.cpuMs, atMost: 5 },
      { name: 'All processes afterwards, MB', value: await site.megabytes(), atMost: 600 },
      ...(await namesAgainstMeilisearch(site, agents, meilisearch)),
    ];
    return { agents, sentences, vectors: await site.data.vectors(), base, figures };
  });
  if (!growth) return figures;

  return withSiteAndModel(
    tenTimes(agents),
    async (site) => {
      await site.useModel(model);
      const grown = await timeSentences(site, sentences);
      return [
        ...figures,
        { name: `${site.total} agents: a sentence, median ms`, value: grown.medianMs },
        { name: 'Time per sentence at ten times the rows, ratio', value: grown.medianMs / base.medianMs, atMost: 4 },
      ];
    },
    async (data) => {
      await data.chooseModel(model);
      await data.fillWithCopiesOf(vectors);
    },
  );
}

const qualityFigures = async (site, label, answeredAtLeast) => [
  ...(await visitorSearchFigures(site, label, answeredAtLeast)),
  ...(await alternativesFigures(site, label)),
  ...(await likeButFigures(site, label)),
];

/** Meanwhile it asks for a page that is in no cache, ten times a second. */
async function watchEmbedding(site, model, agents) {
  const unseen = agents.values();
  let peak = 0;
  const timePage = async () => {
    await sleep(100);
    peak = Math.max(peak, await site.megabytes());
    const { slug } = unseen.next().value ?? agents[0];
    return timed(async () => (await fetch(`${site.url}/agents/${slug}`)).text());
  };
  const [before, during] = [[], []];
  while (before.length < 100) before.push(await timePage());

  let isDone = false;
  const embedding = timed(() => site.useModel(model)).finally(() => {
    isDone = true;
  });
  const watching = (async () => {
    while (!isDone) during.push(await timePage());
  })();
  const [milliseconds] = await Promise.all([embedding, watching]);
  return [
    { name: `Embedding ${site.total} agents, s`, value: milliseconds / 1000, atMost: 300 },
    { name: 'A page meanwhile against before, ratio of medians', value: median(during) / median(before) },
    { name: 'All processes meanwhile, most MB', value: peak, atMost: 600 },
  ];
}

async function timeSentences(site, sentences) {
  for (const sentence of sentences.slice(0, WARM_UP)) await search(site, sentence, 20);
  const times = [];
  const cpuBefore = site.requestThreadMs();
  for (const sentence of sentences.slice(WARM_UP)) times.push(await timed(() => search(site, sentence, 20)));
  return { medianMs: median(times), cpuMs: (site.requestThreadMs() - cpuBefore) / times.length };
}

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
