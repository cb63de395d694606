import { insertKeptRows } from '~/db/kept-rows';
import { takeLock } from '~/db/locks';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import { copyToBin, newDeletion } from '~/features/site/bin/copy-to-bin';
import type { Restorer } from '~/features/site/bin/restorer';
import { recordChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import { requireVersion, type SeenVersion, versionOf } from '~/platform/versions';
import { type EditablePage, isPageSlug, PAGE_SLUGS, type PageSlug, pagePath } from '~/shared/domain/publishing/page';
import type { NewDraft, PageInput } from '~/shared/domain/publishing/publishing-schemas';
import { AppError } from '~/shared/lib/errors';
import about from './starting-text/about.md?raw';
import affiliateDisclosure from './starting-text/affiliate-disclosure.md?raw';
import cookies from './starting-text/cookies.md?raw';
import privacy from './starting-text/privacy.md?raw';
import terms from './starting-text/terms.md?raw';

/** Not copied into the database, so a page that the owner has never saved follows the software as it changes. */
const STARTING_TEXT: Record<PageSlug, PageInput> = {
  about: { title: 'About Us', body: about },
  privacy: { title: 'Privacy Policy', body: privacy },
  terms: { title: 'Terms of Service', body: terms },
  cookies: { title: 'Cookie Policy', body: cookies },
  'affiliate-disclosure': { title: 'Affiliate Disclosure', body: affiliateDisclosure },
};

export async function findPage(ctx: Context, slug: string): Promise<EditablePage | undefined> {
  const saved = await ctx.db.selectFrom('pages').selectAll().where('slug', '=', slug).executeTakeFirst();
  if (saved) return { ...saved, updated_at: saved.updated_at.toISOString() };
  return isPageSlug(slug) ? { slug, ...STARTING_TEXT[slug], published: true, updated_at: null } : undefined;
}

export async function getPage(ctx: Context, slug: string): Promise<EditablePage> {
  const page = await findPage(ctx, slug);
  if (!page) throw missingPage();
  return page;
}

export const missingPage = (): AppError => new AppError('not_found', 'There is no such page');

/** The pages that every site has. */
export const listPages = (ctx: Context): Promise<EditablePage[]> =>
  Promise.all(PAGE_SLUGS.map((slug) => getPage(ctx, slug)));

export async function listOwnPages(ctx: Context): Promise<Omit<EditablePage, 'body'>[]> {
  const rows = await ctx.db
    .selectFrom('pages')
    .select(['slug', 'title', 'published', 'updated_at'])
    .where('slug', 'not in', PAGE_SLUGS)
    .orderBy('slug')
    .execute();
  return rows.map((row) => ({ ...row, updated_at: row.updated_at.toISOString() }));
}

export const pageVersion = ({ title, body, published = true }: PageInput): string =>
  versionOf([title, body, published]);

/** Starts an empty draft. Its address never changes, so no link to it breaks. */
export async function createPage(ctx: Context, admin: Admin, { title, slug }: NewDraft): Promise<void> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    await takeLock(ctx.db, 'pages');
    if (await findPage(ctx, slug)) {
      throw new AppError('conflict', `Another page has the address ${pagePath(slug)}`, { field: 'slug' });
    }
    await ctx.db
      .insertInto('pages')
      .values({ slug, title, body: '', published: false, updated_at: ctx.now() })
      .execute();
    const summary = `Started the page ${pagePath(slug)}`;
    await recordAudit(ctx, admin, { action: 'page.create', summary, subjectId: slug });
  });
}

/** A page that was never saved has no row to lock, so all pages share one lock. */
async function lockUnchangedPage(ctx: Context, slug: string, seen: SeenVersion): Promise<void> {
  await takeLock(ctx.db, 'pages');
  requireVersion('page', pageVersion(await getPage(ctx, slug)), seen);
}

export async function savePage(
  ctx: Context,
  admin: Admin,
  slug: string,
  { title, body, published = true, version }: PageInput & { version?: SeenVersion },
): Promise<void> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    await lockUnchangedPage(ctx, slug, version);
    const fields = { title, body, published: published || isPageSlug(slug), updated_at: ctx.now() };
    await ctx.db
      .insertInto('pages')
      .values({ slug, ...fields })
      .onConflict((conflict) => conflict.column('slug').doUpdateSet(fields))
      .execute();
    await recordAudit(ctx, admin, {
      action: 'page.save',
      summary: `Saved the page ${pagePath(slug)}`,
      subjectId: slug,
    });
    await recordChange(ctx, 'site', ['pages']);
  });
}

/** Sends the owner's text to the bin. A standard page then shows its starting text, and one of their own is gone. */
export async function resetPage(ctx: Context, admin: Admin, slug: string, version?: SeenVersion): Promise<void> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    await lockUnchangedPage(ctx, slug, version);
    const own = await ctx.db.deleteFrom('pages').where('slug', '=', slug).returningAll().execute();
    if (own.length === 0) return;
    const path = pagePath(slug);
    await copyToBin(ctx, newDeletion(admin, `Your text of ${path}`), 'pages', own, { label: ({ title }) => title });
    const entry = isPageSlug(slug)
      ? { action: 'page.reset', summary: `Restored the starting text of ${path}` }
      : { action: 'page.delete', summary: `Deleted the page ${path}` };
    await recordAudit(ctx, admin, { ...entry, subjectId: slug });
    await recordChange(ctx, 'site', ['pages']);
  });
}

/** A text that was saved since is never overwritten. */
export const restorePages: Restorer = async (ctx, items) => {
  await takeLock(ctx.db, 'pages');
  const saved = await ctx.db.selectFrom('pages').select('slug').execute();
  const blocked = items.filter(({ content }) => saved.some(({ slug }) => slug === content.row.slug));
  const free = items.filter((item) => !blocked.includes(item));
  await insertKeptRows(
    ctx,
    'pages',
    free.map(({ content }) => content),
  );
  await recordChange(ctx, 'site', ['pages']);
  return blocked.map((item) => ({
    item,
    text: isPageSlug(String(item.content.row.slug))
      ? 'The page has been saved since. Restore its starting text first, which moves that version here.'
      : 'Another page has its address. Delete that one to restore this.',
    staysInBin: true,
  }));
};
