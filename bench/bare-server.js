// The yardstick: node:http sending stored bytes, and doing nothing else. Usage: bare-server.js PORT FOLDER
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';

const [port, folder] = process.argv.slice(2);
const bodies = new Map(readdirSync(folder).map((name) => [`/${name}`, readFileSync(join(folder, name))]));

createServer((request, response) => {
  const body = bodies.get(request.url);
  response.writeHead(200, { 'content-type': 'text/html', 'content-encoding': 'gzip', 'content-length': body.length });
  response.end(body);
}).listen(Number(port), '127.0.0.1');
