import { key, off, partOf, required, zero } from '../columns';
import type { Migrate } from '../migrate';

export const up: Migrate = async ({ schema }) => {
  await schema
    .createTable('outbox')
    .addColumn('id', 'text', key)
    .addColumn('message_id', 'text', required)
    .addColumn('recipient', 'text', required)
    .addColumn('reply_to', 'text')
    .addColumn('subject', 'text', required)
    .addColumn('body', 'json')
    .addColumn('links_sealed', 'text')
    .addColumn('batch', 'text')
    .addColumn('priority', 'integer', zero)
    .addColumn('state', 'text', required)
    .addColumn('refusals', 'integer', zero)
    .addColumn('last_error', 'text')
    .addColumn('due_at', 'timestamptz', required)
    .addColumn('sent_at', 'timestamptz')
    .addColumn('created_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('maker_links')
    .addColumn('token_hash', 'text', key)
    .addColumn('agent_id', 'text', partOf('agents.id'))
    .addColumn('created_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('recent_submissions')
    .addColumn('id', 'text', key)
    .addColumn('email_hash', 'text', required)
    .addColumn('created_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('messages')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('message', 'text', required)
    .addColumn('read_at', 'timestamptz')
    .addColumn('created_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('subscribers')
    .addColumn('id', 'text', key)
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('state', 'text', required)
    .addColumn('asked_at', 'timestamptz', required)
    .addColumn('confirmed_at', 'timestamptz')
    .addColumn('unsubscribed_at', 'timestamptz')
    .addColumn('created_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('digests')
    .addColumn('id', 'text', key)
    .addColumn('subject', 'text', required)
    .addColumn('intro', 'text', required)
    .addColumn('body', 'json')
    .addColumn('state', 'text', required)
    .addColumn('send_at', 'timestamptz', required)
    .addColumn('weekly', 'boolean', off)
    .addColumn('covers_until', 'timestamptz')
    .addColumn('last_subscriber_id', 'text', required)
    .addColumn('recipients', 'integer', zero)
    .addColumn('created_at', 'timestamptz', required)
    .execute();

  const indexes: [name: string, table: string, columns: string[]][] = [
    ['outbox_due', 'outbox', ['state', 'priority', 'due_at', 'id']],
    ['outbox_newest', 'outbox', ['created_at', 'id']],
    ['outbox_recipient', 'outbox', ['recipient']],
    ['outbox_batch', 'outbox', ['batch', 'state']],
    ['maker_links_agent', 'maker_links', ['agent_id']],
    ['recent_submissions_email', 'recent_submissions', ['email_hash']],
    ['messages_newest', 'messages', ['created_at', 'id']],
    ['subscribers_newest', 'subscribers', ['created_at', 'id']],
  ];
  for (const [name, table, columns] of indexes) await schema.createIndex(name).on(table).columns(columns).execute();
};
