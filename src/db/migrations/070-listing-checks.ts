import { sql } from 'kysely';
import { key, off, partOf, required } from '../columns';
import type { Migrate } from '../migrate';

export const up: Migrate = async ({ schema }) => {
  await schema
    .createTable('listing_checks')
    .addColumn('agent_id', 'text', (column) => partOf('agents.id')(column).primaryKey())
    .addColumn('url_key', 'text')
    .addColumn('memory', 'json', required)
    .addColumn('overruled', 'boolean', off)
    .addColumn('drifted', 'boolean', off)
    .execute();
  for (const flag of ['overruled', 'drifted'])
    await schema.createIndex(`listing_checks_${flag}`).on('listing_checks').columns([flag, 'agent_id']).execute();
  await schema
    .createIndex('agents_health')
    .on('agents')
    .columns(['health', 'status', 'archived', 'health_checked_at', 'id'])
    .execute();

  await schema
    .createTable('checker')
    .addColumn('name', 'text', key)
    .addColumn('lease', 'text')
    .addColumn('leased_until', 'timestamptz', required)
    .addColumn('ran_at', 'timestamptz', required)
    .addColumn('offline_at', 'timestamptz')
    .execute();

  await schema
    .createTable('fact_changes')
    .addColumn('id', 'text', key)
    .addColumn('agent_id', 'text', partOf('agents.id'))
    .addColumn('fact', 'text', required)
    .addColumn('change', 'json', required)
    .addColumn('source_url', 'text')
    .addColumn('quote', 'text')
    .addColumn('created_at', 'timestamptz', required)
    .execute();
  await schema.createIndex('fact_changes_agent').on('fact_changes').columns(['agent_id', 'created_at', 'id']).execute();
  await schema.createIndex('fact_changes_newest').on('fact_changes').columns(['created_at', 'id']).execute();

  await schema
    .createTable('problem_reports')
    .addColumn('id', 'text', key)
    .addColumn('agent_id', 'text', partOf('agents.id'))
    .addColumn('kind', 'text', required)
    .addColumn('note', 'text', required)
    .addColumn('reporter', 'text', required)
    .addColumn('created_at', 'timestamptz', required)
    .addUniqueConstraint('problem_reports_once', ['agent_id', 'kind', 'reporter'])
    .execute();

  await schema
    .createTable('claims')
    .addColumn('key_hash', 'text', key)
    .addColumn('agent_id', 'text', partOf('agents.id'))
    .addColumn('url_key', 'text')
    .addColumn('method', 'text', required)
    .addColumn('email_sealed', 'text')
    .addColumn('expires_at', 'timestamptz', required)
    .execute();
  await schema.createIndex('claims_agent').on('claims').column('agent_id').execute();

  await schema
    .createTable('image_failures')
    .addColumn('agent_id', 'text', (column) => partOf('agents.id')(column).primaryKey())
    .addColumn('image_url', 'text', required)
    .addColumn('reason', 'text', required)
    .addColumn('retry_at', 'timestamptz', required)
    .execute();
  await schema
    .createIndex('agents_image_wanted')
    .on('agents')
    .column('id')
    .where(sql<boolean>`image_url is not null and image_id is null`)
    .execute();
};
