export interface MenuLink {
  label: string;
  /** A path on this site, or a full address elsewhere. */
  to: string;
}

export interface Menus {
  header: MenuLink[];
  footer: { heading: string; links: MenuLink[] }[];
}

export const MENU_LIMITS = { header: 7, columns: 4, perColumn: 10, label: 30, text: 8000 } as const;

const linksAsText = (links: readonly MenuLink[]): string => links.map(({ label, to }) => `${label} | ${to}`).join('\n');

export const menusAsText = ({ header, footer }: Menus): Record<keyof Menus, string> => ({
  header: linksAsText(header),
  footer: footer.map(({ heading, links }) => `# ${heading}\n${linksAsText(links)}`).join('\n\n'),
});
