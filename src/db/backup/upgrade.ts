import { join } from 'node:path';
import { MIGRATION_NAMES, migrate } from '../migrate';
import { openDatabase } from '../open';
import { type Header, madeByNewerVersion } from './backup-file';
import { dumpDatabase } from './dump';
import { loadBackup } from './load';

/**
 * The path of this backup as the present version would have written it. An older one is loaded into a scratch
 * database of its own age and put through the migrations since, so that the site's schema is never touched.
 */
export async function upgradeBackup(path: string, header: Header, scratchFolder: string): Promise<string> {
  if (!MIGRATION_NAMES.includes(header.migration)) throw madeByNewerVersion();
  if (header.migration === MIGRATION_NAMES.at(-1)) return path;

  const upgraded = join(scratchFolder, 'upgraded.backup');
  const scratch = await openDatabase({ databaseUrl: undefined, dataDir: scratchFolder });
  try {
    await migrate(scratch, header.migration);
    await loadBackup(scratch, path, { force: true });
    await migrate(scratch);
    await dumpDatabase(scratch, upgraded, header);
    return upgraded;
  } finally {
    await scratch.engine.close();
  }
}
