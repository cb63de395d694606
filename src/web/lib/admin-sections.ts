import type { Access, Permission, PermissionSubject } from '~/shared/domain/site/permissions';

/**
 * The subject of each section of the admin pages, by the first part of its address. Null is for the whole team: such a
 * page asks about each of its parts.
 */
const SECTION_SUBJECTS: Record<string, PermissionSubject | null> = {
  '': null,
  account: null,
  bin: null,
  dashboard: null,
  review: 'review',
  comments: 'comments',
  integrity: 'comments',
  agents: 'content',
  'clean-up': 'content',
  collections: 'content',
  categories: 'content',
  consequences: 'content',
  enrichment: 'content',
  export: 'content',
  'fill-from-url': 'content',
  generator: 'content',
  health: 'content',
  home: 'content',
  import: 'content',
  pages: 'content',
  posts: 'content',
  preview: 'content',
  tags: 'content',
  'trigger-generation': 'content',
  reports: 'reports',
  inbox: 'messages',
  newsletter: 'messages',
  outbox: 'messages',
  orders: 'income',
  sponsors: 'income',
  jobs: 'settings',
  settings: 'settings',
  audit: 'team',
  team: 'team',
  backups: 'backups',
};

export const sectionOf = (pathname: string): string =>
  pathname.split('/').find((part) => part !== '' && part !== 'admin') ?? '';

/** What opening an admin address or posting to it needs. A section that is not listed is for administrators. */
export function permissionForPage(pathname: string, access: Access = 'read'): Permission | null {
  const section = sectionOf(pathname);
  const subject = Object.hasOwn(SECTION_SUBJECTS, section) ? SECTION_SUBJECTS[section] : 'settings';
  return subject ? `${subject}.${access}` : null;
}
