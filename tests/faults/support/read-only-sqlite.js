// Loaded into the server ahead of the program. Each SIGUSR2 then makes SQLite itself refuse writes, or allow them again.
// Permissions would not do: they bind neither root nor a file that is already open.
import Sqlite from 'better-sqlite3';

const connections = new Set();
let readOnly = false;

const { exec } = Sqlite.prototype;
Sqlite.prototype.exec = function (sql) {
  connections.add(this);
  return exec.call(this, sql);
};

process.on('SIGUSR2', () => {
  readOnly = !readOnly;
  for (const connection of connections) if (connection.open) connection.pragma(`query_only = ${readOnly}`);
  console.log(readOnly ? 'Writes refused' : 'Writes allowed');
});
