import { key, off, partOf, required, zero } from '../columns';
import type { Migrate } from '../migrate';

export const up: Migrate = async ({ schema }) => {
  await schema
    .createTable('agents')
    .addColumn('id', 'text', key)
    .addColumn('slug', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('name_key', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('role', 'text')
    .addColumn('tags', 'json', required)
    .addColumn('run_url', 'text')
    .addColumn('url', 'text')
    .addColumn('url_key', 'text')
    .addColumn('affiliate_url', 'text')
    .addColumn('image_url', 'text')
    .addColumn('image_id', 'text')
    .addColumn('image_icon', 'text', required)
    .addColumn('subscription_plan', 'text')
    .addColumn('facts', 'json', required)
    .addColumn('status', 'text', required)
    .addColumn('source', 'text', required)
    .addColumn('batch', 'text')
    .addColumn('submitter_email', 'text')
    .addColumn('rejection_reason', 'text')
    .addColumn('review_notes', 'json', required)
    .addColumn('editors_pick', 'boolean', off)
    .addColumn('verified_maker', 'boolean', off)
    .addColumn('archived', 'boolean', off)
    .addColumn('upvotes', 'integer', zero)
    .addColumn('downvotes', 'integer', zero)
    .addColumn('imported_upvotes', 'integer', zero)
    .addColumn('imported_downvotes', 'integer', zero)
    .addColumn('views', 'bigint', zero)
    .addColumn('clicks', 'bigint', zero)
    .addColumn('health', 'text', required)
    .addColumn('health_reason', 'text')
    .addColumn('health_checked_at', 'timestamptz')
    .addColumn('published_at', 'timestamptz')
    .addColumn('created_at', 'timestamptz', required)
    .addColumn('updated_at', 'timestamptz', required)
    .execute();
  const indexes = {
    agents_url: ['url_key'],
    agents_name: ['name_key'],
    agents_newest: ['created_at', 'id'],
    agents_status: ['status', 'created_at', 'id'],
    agents_batch: ['batch'],
  };
  for (const [name, columns] of Object.entries(indexes))
    await schema.createIndex(name).on('agents').columns(columns).execute();

  await schema
    .createTable('agent_tags')
    .addColumn('agent_id', 'text', partOf('agents.id'))
    .addColumn('slug', 'text', required)
    .addColumn('name', 'text', required)
    .addPrimaryKeyConstraint('agent_tags_key', ['agent_id', 'slug'])
    .execute();
  await schema.createIndex('agent_tags_slug').on('agent_tags').column('slug').execute();

  await schema
    .createTable('former_slugs')
    .addColumn('slug', 'text', key)
    .addColumn('agent_id', 'text', partOf('agents.id'))
    .execute();
  await schema.createIndex('former_slugs_agent').on('former_slugs').column('agent_id').execute();

  await schema
    .createTable('status_counts')
    .addColumn('status', 'text', key)
    .addColumn('count', 'integer', zero)
    .execute();

  await schema
    .createTable('votes')
    .addColumn('agent_id', 'text', partOf('agents.id'))
    .addColumn('visitor_id', 'text', required)
    .addColumn('vote', 'text', required)
    .addColumn('created_at', 'timestamptz', required)
    .addPrimaryKeyConstraint('votes_key', ['agent_id', 'visitor_id'])
    .execute();
  await schema.createIndex('votes_visitor').on('votes').column('visitor_id').execute();

  await schema
    .createTable('comments')
    .addColumn('id', 'text', key)
    .addColumn('agent_id', 'text', partOf('agents.id'))
    .addColumn('user_name', 'text', required)
    .addColumn('content', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('created_at', 'timestamptz', required)
    .execute();
  await schema.createIndex('comments_agent').on('comments').columns(['agent_id', 'created_at', 'id']).execute();
  await schema.createIndex('comments_state').on('comments').columns(['state', 'created_at', 'id']).execute();
};
