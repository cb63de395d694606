import { test as base } from './browser';
import { startSmtp } from './smtp';

/** A browser test whose site starts empty and sends its mail to `smtp`. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  smtp: async ({}, use) => {
    const smtp = await startSmtp();
    await use(smtp);
    await smtp.close();
  },
  siteEnv: ({ smtp }, use) => use({ STARTER_CATALOGUE: 'off', ...smtp.environment }),
});

export const linkIn = (mail, part) => mail.links.find((link) => link.includes(part));
