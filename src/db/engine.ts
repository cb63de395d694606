import type { DatabaseConnection, Dialect } from 'kysely';

export interface Connection extends DatabaseConnection {
  /** A snapshot reads one moment of the database and blocks no writer. */
  begin(mode: 'write' | 'snapshot'): Promise<void>;
  end(outcome: 'commit' | 'rollback'): Promise<void>;
  release(): void;
}

/** Everything that differs between SQLite and PostgreSQL. */
export interface Engine extends Omit<Dialect, 'createDriver'> {
  name: 'sqlite' | 'postgres';
  connect(): Promise<Connection>;
  /** Runs a change of schema with whatever precautions the database needs. */
  aroundMigration<Result>(migrate: () => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
