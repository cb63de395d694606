import { key, off, partOf, required, zero } from '../columns';
import type { Migrate } from '../migrate';

export const up: Migrate = async ({ schema }, dialect) => {
  await schema
    .createTable('admins')
    .addColumn('id', 'text', key)
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('email_verified', 'boolean', off)
    .addColumn('two_factor_enabled', 'boolean', off)
    .addColumn('created_at', 'timestamptz', required)
    .addColumn('updated_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('admin_passwords')
    .addColumn('id', 'text', key)
    .addColumn('admin_id', 'text', partOf('admins.id'))
    .addColumn('account_id', 'text', required)
    .addColumn('provider_id', 'text', required)
    .addColumn('hash', 'text', required)
    .addColumn('created_at', 'timestamptz', required)
    .addColumn('updated_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('admin_sessions')
    .addColumn('id', 'text', key)
    .addColumn('admin_id', 'text', partOf('admins.id'))
    .addColumn('token', 'text', (column) => column.notNull().unique())
    .addColumn('ip_address', 'text')
    .addColumn('user_agent', 'text')
    .addColumn('expires_at', 'timestamptz', required)
    .addColumn('created_at', 'timestamptz', required)
    .addColumn('updated_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('admin_challenges')
    .addColumn('id', 'text', key)
    .addColumn('identifier', 'text', required)
    .addColumn('value', 'text', required)
    .addColumn('expires_at', 'timestamptz', required)
    .addColumn('created_at', 'timestamptz', required)
    .addColumn('updated_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('admin_second_factors')
    .addColumn('id', 'text', key)
    .addColumn('admin_id', 'text', partOf('admins.id'))
    .addColumn('secret', 'text', required)
    .addColumn('recovery_codes', 'text', required)
    .addColumn('verified', 'boolean', off)
    .addColumn('failures', 'integer', zero)
    .addColumn('locked_until', 'timestamptz')
    .execute();

  await schema
    .createTable('admin_links')
    .addColumn('id', 'text', key)
    .addColumn('purpose', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('issued_by', 'text', (column) => column.references('admins.id').onDelete('cascade'))
    .addColumn('mail_id', 'text')
    .addColumn('expires_at', 'timestamptz', required)
    .addColumn('created_at', 'timestamptz', required)
    .execute();

  await schema.createTable('setup_nonce').addColumn('name', 'text', key).addColumn('nonce', 'text', required).execute();

  await schema
    .createTable('api_tokens')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('last_four', 'text', required)
    .addColumn('admin_id', 'text', (column) => column.references('admins.id').onDelete('cascade'))
    .addColumn('last_used_at', 'timestamptz')
    .addColumn('created_at', 'timestamptz', required)
    .execute();

  await schema
    .createTable('backup_parts')
    .addColumn('name', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('bytes', dialect === 'sqlite' ? 'blob' : 'bytea', required)
    .addPrimaryKeyConstraint('backup_parts_key', ['name', 'position'])
    .execute();
};
