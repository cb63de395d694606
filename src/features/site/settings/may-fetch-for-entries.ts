import type { Context } from '~/platform/context';
import { readSetting } from './settings';
import { switchesSetting } from './switches';

export const mayFetchForEntries = async (ctx: Context): Promise<boolean> =>
  (await readSetting(ctx, switchesSetting)).fetch_for_entries;
