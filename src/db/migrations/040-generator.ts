import { key, partOf, required, zero } from '../columns';
import type { Migrate } from '../migrate';

export const up: Migrate = async ({ schema }) => {
  await schema
    .createTable('generator_runs')
    .addColumn('id', 'text', key)
    .addColumn('started_by', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('requested_count', 'integer', required)
    .addColumn('urls', 'json', required)
    .addColumn('generated_count', 'integer', zero)
    .addColumn('tokens', 'integer', zero)
    .addColumn('progress', 'text')
    .addColumn('failure', 'text')
    .addColumn('error', 'text')
    .addColumn('errors', 'json', required)
    .addColumn('alive_until', 'timestamptz', required)
    .addColumn('created_at', 'timestamptz', required)
    .addColumn('started_at', 'timestamptz')
    .addColumn('finished_at', 'timestamptz')
    .execute();
  await schema.createIndex('generator_runs_newest').on('generator_runs').columns(['created_at', 'id']).execute();
  await schema.createIndex('generator_runs_status').on('generator_runs').columns(['status', 'created_at']).execute();

  await schema
    .createTable('generator_outcomes')
    .addColumn('id', 'text', key)
    .addColumn('run_id', 'text', partOf('generator_runs.id'))
    .addColumn('url', 'text', required)
    .addColumn('source', 'text', required)
    .addColumn('outcome', 'text', required)
    .addColumn('detail', 'text', required)
    .addColumn('tokens', 'integer', zero)
    .addColumn('agent_id', 'text', (column) => column.references('agents.id').onDelete('set null'))
    .execute();
  await schema.createIndex('generator_outcomes_run').on('generator_outcomes').column('run_id').execute();
  await schema.createIndex('generator_outcomes_agent').on('generator_outcomes').column('agent_id').execute();

  await schema
    .createTable('generator_candidates')
    .addColumn('url_key', 'text', key)
    .addColumn('id', 'text', required)
    .addColumn('url', 'text', required)
    .addColumn('second_url', 'text')
    .addColumn('source_id', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('attempts', 'integer', zero)
    .execute();
  await schema
    .createIndex('generator_candidates_waiting')
    .on('generator_candidates')
    .columns(['source_id', 'state', 'attempts', 'id'])
    .execute();

  await schema
    .createTable('generator_sources')
    .addColumn('id', 'text', key)
    .addColumn('search', 'text', required)
    .addColumn('place', 'json', required)
    .addColumn('last_turn', 'text', required)
    .addColumn('error', 'text')
    .addColumn('read_at', 'timestamptz')
    .addColumn('resume_at', 'timestamptz')
    .execute();

  await schema.createTable('token_usage').addColumn('day', 'text', key).addColumn('tokens', 'bigint', zero).execute();
};
