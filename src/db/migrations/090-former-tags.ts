import { key, required } from '../columns';
import type { Migrate } from '../migrate';

export const up: Migrate = async ({ schema }) => {
  await schema
    .createTable('former_tags')
    .addColumn('slug', 'text', key)
    .addColumn('successor', 'text', required)
    .execute();
};
