// Loaded into the server ahead of the program. Each reply then tells in `x-queries` how many statements it ran.
import { AsyncLocalStorage } from 'node:async_hooks';
import { Server, ServerResponse } from 'node:http';
import Sqlite from 'better-sqlite3';
import pg from 'pg';

const requests = new AsyncLocalStorage();

function precede(owner, method, step) {
  const original = owner[method];
  owner[method] = function (...args) {
    step(this);
    return original.apply(this, args);
  };
}

function count() {
  const request = requests.getStore();
  if (request) request.queries++;
}

const statement = Object.getPrototypeOf(new Sqlite(':memory:').prepare('select 1'));
precede(statement, 'all', count);
precede(statement, 'run', count);
precede(pg.Client.prototype, 'query', count);
precede(ServerResponse.prototype, 'writeHead', (reply) => reply.setHeader('x-queries', requests.getStore().queries));

const { emit } = Server.prototype;
Server.prototype.emit = function (event, ...args) {
  const deliver = () => emit.call(this, event, ...args);
  return event === 'request' ? requests.run({ queries: 0 }, deliver) : deliver();
};
