import type { Context } from '~/context';
import type { Admin } from '~/features/auth/admin';
import { ICON_SIZE, storeImage } from '~/features/images/images';
import type { Site } from '~/shared/schemas/site';
import { saveSetting } from './settings';
import { siteSetting } from './site';

export interface SiteChange {
  details: Omit<Site, 'logo_id'>;
  /** A new picture, null to remove the logo, or undefined to keep it. */
  logo: Uint8Array | null | undefined;
}

export async function saveSite(ctx: Context, admin: Admin, { details, logo }: SiteChange): Promise<void> {
  const logo_id = logo && (await storeImage(ctx, logo, ICON_SIZE));
  await saveSetting(ctx, admin, siteSetting, logo_id === undefined ? details : { ...details, logo_id });
}
