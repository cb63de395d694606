import { key, partOf, required } from '../columns';
import type { Migrate } from '../migrate';

export const up: Migrate = async ({ schema }) => {
  await schema
    .createTable('posts')
    .addColumn('id', 'text', key)
    .addColumn('slug', 'text', (column) => column.notNull().unique())
    .addColumn('title', 'text', required)
    .addColumn('excerpt', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('tags', 'json', required)
    .addColumn('cover_image_id', 'text')
    .addColumn('published_at', 'timestamptz')
    .addColumn('created_at', 'timestamptz', required)
    .addColumn('updated_at', 'timestamptz', required)
    .execute();
  await schema.createIndex('posts_published').on('posts').columns(['published_at', 'id']).execute();

  await schema
    .createTable('former_post_slugs')
    .addColumn('slug', 'text', key)
    .addColumn('post_id', 'text', partOf('posts.id'))
    .execute();

  await schema
    .createTable('pages')
    .addColumn('slug', 'text', key)
    .addColumn('title', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('updated_at', 'timestamptz', required)
    .execute();

  // For the feeds of new agents.
  await schema.createIndex('agents_newly_listed').on('agents').columns(['status', 'published_at', 'id']).execute();
};
