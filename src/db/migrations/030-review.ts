import { key, partOf, required } from '../columns';
import type { Migrate } from '../migrate';

export const up: Migrate = async ({ schema }) => {
  await schema
    .createTable('decisions')
    .addColumn('agent_id', 'text', (column) => partOf('agents.id')(column).primaryKey())
    .addColumn('decision_id', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('was_published', 'boolean', required)
    .addColumn('mail_id', 'text')
    .execute();
  await schema.createIndex('decisions_decision').on('decisions').column('decision_id').execute();

  await schema
    .createTable('revisions')
    .addColumn('id', 'text', key)
    .addColumn('agent_id', 'text', partOf('agents.id'))
    .addColumn('origin', 'text', required)
    .addColumn('patch', 'json', required)
    .addColumn('notes', 'json', required)
    .addColumn('state', 'text', required)
    .addColumn('reason', 'text')
    .addColumn('replaced', 'json', required)
    .addColumn('decision_id', 'text')
    .addColumn('decided_at', 'timestamptz')
    .addColumn('created_at', 'timestamptz', required)
    .execute();
  await schema.createIndex('revisions_agent').on('revisions').column('agent_id').execute();
  await schema.createIndex('revisions_state').on('revisions').columns(['state', 'created_at', 'id']).execute();
  await schema.createIndex('revisions_decision').on('revisions').column('decision_id').execute();
};
