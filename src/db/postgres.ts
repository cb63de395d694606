import {
  type CompiledQuery,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';
import pg from 'pg';
import { encodeParameter } from './encode';
import type { Connection, Engine } from './engine';

const BEGIN = { write: 'begin', snapshot: 'begin isolation level repeatable read read only' };

export function openPostgres(url: string): Engine {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString: url, types, max: 10, connectionTimeoutMillis: 10_000, keepAlive: true });

  // A lost connection fails the query that uses it. Without listeners it would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  async function connect(): Promise<Connection> {
    const client = await pool.connect();
    return {
      async executeQuery<Result>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Result>> {
        const { rows, rowCount } = await client.query(sql, parameters.map(encodeParameter));
        return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
      },
      streamQuery() {
        throw new Error('Read large results in batches instead of streaming them');
      },
      async begin(mode) {
        await client.query(BEGIN[mode]);
      },
      async end(outcome) {
        const { command } = await client.query(outcome);
        if (command.toLowerCase() !== outcome) throw new Error('An earlier statement failed, so nothing was committed');
      },
      release: () => client.release(),
    };
  }

  return {
    name: 'postgres',
    connect,
    createAdapter: () => new PostgresAdapter(),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
    aroundMigration: (migrate) => migrate(),
    close: () => pool.end(),
  };
}
