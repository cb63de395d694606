import { key, partOf, required } from '../columns';
import type { Migrate } from '../migrate';

export const up: Migrate = async ({ schema }) => {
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
};
