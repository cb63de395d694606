/** What administering a site is divided into, each with how a refusal names it. */
export const SUBJECTS = {
  review: 'the review queue',
  comments: 'comments and votes',
  content: 'listings, categories, posts and pages',
  reports: 'reports',
  messages: 'the inbox, subscribers and mail',
  income: 'orders and sponsors',
  settings: 'settings',
  team: 'the team',
  backups: 'backups',
} as const;

export type PermissionSubject = keyof typeof SUBJECTS;
export type Access = 'read' | 'write';
export type Permission = `${PermissionSubject}.${Access}`;

const grant = (subjects: readonly PermissionSubject[], ...accesses: Access[]): readonly Permission[] =>
  subjects.flatMap((subject) => accesses.map((access) => `${subject}.${access}` as const));

export const ALL_PERMISSIONS = grant(Object.keys(SUBJECTS) as PermissionSubject[], 'read', 'write');

export const ROLES = ['owner', 'administrator', 'editor', 'moderator'] as const;
export type Role = (typeof ROLES)[number];

/** The owner's role is only ever handed over. */
export const GIVEN_ROLES = ['administrator', 'editor', 'moderator'] as const;
export type GivenRole = (typeof GIVEN_ROLES)[number];

export const ROLE_PERMISSIONS: Record<Role, readonly Permission[]> = {
  owner: ALL_PERMISSIONS,
  administrator: ALL_PERMISSIONS,
  editor: grant(['review', 'content'], 'read', 'write'),
  moderator: grant(['review', 'comments'], 'read', 'write'),
};

export const ROLE_NAMES: Record<Role, { label: string; withArticle: string }> = {
  owner: { label: 'Owner', withArticle: 'the owner' },
  administrator: { label: 'Administrator', withArticle: 'an administrator' },
  editor: { label: 'Editor', withArticle: 'an editor' },
  moderator: { label: 'Moderator', withArticle: 'a moderator' },
};

export const SCOPES = ['read', 'moderate', 'admin'] as const;
export type Scope = (typeof SCOPES)[number];

export const SCOPE_PERMISSIONS: Record<Scope, readonly Permission[]> = {
  read: grant(['review', 'comments', 'content', 'reports', 'messages', 'income'], 'read'),
  moderate: [...ROLE_PERMISSIONS.moderator, 'content.read'],
  admin: ALL_PERMISSIONS,
};
