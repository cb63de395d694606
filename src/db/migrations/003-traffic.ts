import { key, partOf, required, zero } from '../columns';
import type { Migrate } from '../migrate';

export const up: Migrate = async ({ schema }) => {
  await schema
    .createTable('agent_days')
    .addColumn('agent_id', 'text', partOf('agents.id'))
    .addColumn('day', 'text', required)
    .addColumn('views', 'integer', zero)
    .addColumn('clicks', 'integer', zero)
    .addColumn('affiliate_clicks', 'integer', zero)
    .addPrimaryKeyConstraint('agent_days_key', ['agent_id', 'day'])
    .execute();
  await schema.createIndex('agent_days_day').on('agent_days').column('day').execute();

  await schema
    .createTable('search_days')
    .addColumn('day', 'text', required)
    .addColumn('query', 'text', required)
    .addColumn('searches', 'integer', zero)
    .addColumn('misses', 'integer', zero)
    .addPrimaryKeyConstraint('search_days_key', ['day', 'query'])
    .execute();

  await schema.createTable('reader_salts').addColumn('day', 'text', key).addColumn('salt', 'text', required).execute();
  await schema.createTable('reader_marks').addColumn('mark', 'text', key).addColumn('day', 'text', required).execute();

  await schema
    .createTable('sponsorships')
    .addColumn('id', 'text', key)
    .addColumn('agent_id', 'text', partOf('agents.id'))
    .addColumn('category', 'text')
    .addColumn('message', 'text', required)
    .addColumn('first_day', 'text', required)
    .addColumn('last_day', 'text', required)
    .addColumn('created_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('sponsorship_days')
    .addColumn('sponsorship_id', 'text', partOf('sponsorships.id'))
    .addColumn('day', 'text', required)
    .addColumn('clicks', 'integer', zero)
    .addPrimaryKeyConstraint('sponsorship_days_key', ['sponsorship_id', 'day'])
    .execute();
};
