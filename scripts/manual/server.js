// Serves the website to this computer alone.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.pdf': 'application/pdf',
};

async function fileAt(folder, url) {
  const name = decodeURIComponent(new URL(url, 'http://localhost').pathname).replace(/\/$/, '/index.html');
  const path = join(folder, name);
  if (!path.startsWith(folder + sep)) throw new Error('Outside the website');
  return { type: TYPES[extname(path)] ?? 'application/octet-stream', body: await readFile(path) };
}

export async function serve(folder) {
  const server = createServer(({ url }, response) =>
    fileAt(folder, url).then(
      ({ type, body }) => response.writeHead(200, { 'content-type': type }).end(body),
      () => response.writeHead(404).end('There is no such page.'),
    ),
  );
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return { address: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}
