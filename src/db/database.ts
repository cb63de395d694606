import { AsyncLocalStorage } from 'node:async_hooks';
import { type Driver, Kysely } from 'kysely';
import { systemCodeOf } from '~/shared/lib/errors';
import type { Connection, Engine } from './engine';
import type { Tables } from './tables';

export type Db = Kysely<Tables>;
type Hook = () => Promise<void> | void;

export interface Transaction {
  /** Last writes, made just before the commit. */
  beforeCommit: Hook[];
  /** Awaited once the commit has succeeded. */
  afterCommit: Hook[];
}

export interface Database {
  engine: Engine;
  db: Db;
  /** Every query made while `work` runs belongs to the transaction. A nested call joins the outer one. */
  transact<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result>;
  /** Every query made while `work` runs reads the same moment. It cannot write, and holds no writer up. */
  snapshot<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Runs work that others will share, such as filling a cache, outside the caller's transaction. */
  detached<Result>(work: () => Result): Result;
  inTransaction(): boolean;
}

interface Scope extends Transaction {
  /** Cleared at the end, since a timer started inside the transaction keeps its scope. */
  connection: Connection | undefined;
}

/** One for all databases: before Node 24, each storage ever used stays alive and slows every promise of the process. */
const openScopes = new AsyncLocalStorage<ReadonlyMap<Engine, Scope | undefined>>();

const DEADLOCK = '40P01';
const MAX_ATTEMPTS = 3;

/** The transaction is ambient, so there is no outer handle to use by mistake and deadlock on. */
export function databaseOn(engine: Engine): Database {
  const currentScope = (): Scope | undefined => openScopes.getStore()?.get(engine);
  const runIn = <Result>(scope: Scope | undefined, work: () => Result): Result =>
    openScopes.run(new Map(openScopes.getStore()).set(engine, scope), work);

  async function inScope<Result>(mode: 'write' | 'snapshot', work: (scope: Scope) => Promise<Result>): Promise<Result> {
    const outer = currentScope();
    if (outer?.connection) return work(outer);

    for (let attempt = 1; ; attempt++) {
      const connection = await engine.connect();
      const scope: Scope = { connection, beforeCommit: [], afterCommit: [] };
      let result: Result;
      try {
        await connection.begin(mode);
        result = await runIn(scope, async () => {
          const value = await work(scope);
          for (const hook of scope.beforeCommit) await hook();
          return value;
        });
        await connection.end('commit');
      } catch (error) {
        // The first error is the one to report; a rollback fails only where the connection is gone too.
        await connection.end('rollback').catch(() => {});
        if (systemCodeOf(error) === DEADLOCK && attempt < MAX_ATTEMPTS) continue;
        throw error;
      } finally {
        scope.connection = undefined;
        connection.release();
      }
      for (const hook of scope.afterCommit) await hook();
      return result;
    }
  }

  const driver = ambientDriver(engine, () => currentScope()?.connection);
  return {
    engine,
    db: new Kysely<Tables>({ dialect: { ...engine, createDriver: () => driver } }),
    transact: (work) => inScope('write', work),
    snapshot: (work) => inScope('snapshot', work),
    detached: (work) => (currentScope() ? runIn(undefined, work) : work()),
    inTransaction: () => currentScope()?.connection !== undefined,
  };
}

function ambientDriver(engine: Engine, ambient: () => Connection | undefined): Driver {
  // Libraries that open a transaction of their own inside ours simply join it.
  const borrow = (connection: Connection): Connection => ({
    ...connection,
    begin: async () => {},
    end: async () => {},
    release: () => {},
  });

  return {
    init: async () => {},
    async acquireConnection() {
      const connection = ambient();
      return connection ? borrow(connection) : engine.connect();
    },
    beginTransaction: (connection: Connection) => connection.begin('write'),
    commitTransaction: (connection: Connection) => connection.end('commit'),
    rollbackTransaction: (connection: Connection) => connection.end('rollback'),
    releaseConnection: async (connection: Connection) => connection.release(),
    destroy: () => engine.close(),
  };
}
