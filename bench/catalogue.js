import { getJson } from './site.js';

/** A site's published agents, oldest first. */
export async function agentsOf(site) {
  const agents = [];
  for (let cursor = ''; cursor !== null; ) {
    const page = await getJson(`${site.url}/api/v1/agents?limit=100&cursor=${cursor}`);
    agents.push(...page.items);
    cursor = page.next_cursor;
  }
  return agents.reverse();
}

const ENDINGS = ['', 'ly', 'ify', 'io', 'able', 'ster', 'ora', 'ix', 'eo', 'una'];

/** Ten rows for each agent. Each copy's name ends in a new word, so the vocabulary grows as well as the rows. */
export function tenTimes(agents) {
  return ENDINGS.flatMap((ending, copy) =>
    agents.map(({ name, description, tags, run_url }, place) => ({
      name: name.slice(0, 110) + ending,
      description,
      tags,
      run_url: copy === 0 ? run_url : `https://agent-${copy}-${place}.example/`,
    })),
  );
}
