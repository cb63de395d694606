import { key, off, partOf, required, zero } from '../columns';
import type { Migrate } from '../migrate';

export const up: Migrate = async ({ schema }, dialect) => {
  await schema
    .createTable('imports')
    .addColumn('id', 'text', key)
    .addColumn('file_name', 'text', required)
    .addColumn('size', 'integer', zero)
    .addColumn('actor', 'text', required)
    .addColumn('uploaded', 'boolean', off)
    .addColumn('state', 'text', required)
    .addColumn('survey', 'json')
    .addColumn('sample', 'json')
    .addColumn('options', 'json', required)
    .addColumn('created', 'integer', zero)
    .addColumn('published', 'integer', zero)
    .addColumn('duplicates', 'integer', zero)
    .addColumn('rejected', 'integer', zero)
    .addColumn('error', 'text')
    .addColumn('created_at', 'timestamptz', required)
    .addColumn('updated_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('import_chunks')
    .addColumn('import_id', 'text', partOf('imports.id'))
    .addColumn('position', 'integer', required)
    .addColumn('bytes', dialect === 'sqlite' ? 'blob' : 'bytea', required)
    .addPrimaryKeyConstraint('import_chunks_key', ['import_id', 'position'])
    .execute();

  await schema
    .createTable('import_results')
    .addColumn('import_id', 'text', partOf('imports.id'))
    .addColumn('position', 'integer', required)
    .addColumn('results', 'json', required)
    .addPrimaryKeyConstraint('import_results_key', ['import_id', 'position'])
    .execute();
};
