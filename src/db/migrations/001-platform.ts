import { sql } from 'kysely';
import { key, required, zero } from '../columns';
import type { Migrate } from '../migrate';

export const up: Migrate = async ({ schema }, dialect) => {
  await schema.createTable('settings').addColumn('name', 'text', key).addColumn('value', 'json', required).execute();

  await schema.createTable('locks').addColumn('name', 'text', key).addColumn('count', 'bigint', zero).execute();

  await schema
    .createTable('changes')
    .addColumn('revision', 'bigint', key)
    .addColumn('change', 'json', required)
    .addColumn('created_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('jobs')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('payload', 'json', required)
    .addColumn('dedupe_key', 'text', (column) => column.unique())
    .addColumn('state', 'text', required)
    .addColumn('attempts', 'integer', zero)
    .addColumn('run_at', 'timestamptz', required)
    .addColumn('lease', 'text')
    .addColumn('last_error', 'text')
    .addColumn('created_at', 'timestamptz', required)
    .execute();
  await schema
    .createIndex('jobs_due')
    .on('jobs')
    .columns(['name', 'run_at'])
    .where(sql.ref('state'), '!=', 'failed')
    .execute();

  await schema
    .createTable('schedules')
    .addColumn('name', 'text', key)
    .addColumn('cron', 'text', required)
    .addColumn('next_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('rate_limits')
    .addColumn('key', 'text', key)
    .addColumn('used', 'integer', required)
    .addColumn('resets_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('audit_log')
    .addColumn('id', 'text', key)
    .addColumn('actor', 'text', required)
    .addColumn('action', 'text', required)
    .addColumn('subject_id', 'text')
    .addColumn('summary', 'text', required)
    .addColumn('details', 'json', required)
    .addColumn('created_at', 'timestamptz', required)
    .execute();
  await schema.createIndex('audit_log_newest').on('audit_log').columns(['created_at', 'id']).execute();
  await schema.createIndex('audit_log_subject').on('audit_log').column('subject_id').execute();

  await schema
    .createTable('images')
    .addColumn('id', 'text', key)
    .addColumn('content_type', 'text', required)
    .addColumn('bytes', dialect === 'sqlite' ? 'blob' : 'bytea', required)
    .addColumn('created_at', 'timestamptz', required)
    .execute();
};
