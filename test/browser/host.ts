// A static host of the test's own, as a user would put the app or the element on.
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/node/package-root.ts';
import { scratchFolder } from '../scratch-folder.ts';

/** Serves `page` at the root, and a copy of one built folder under /puzzles/, until the test ends. */
export async function host(built: string, { page = '', cacheControl = 'no-store' } = {}) {
  const root = scratchFolder();
  const folder = join(root, 'puzzles');
  writeFileSync(join(root, 'index.html'), page);
  cpSync(packagePath(built), folder, { recursive: true });
  const files = sirv(root, { dev: true });
  const server = createServer((request, response) =>
    files(request, response.setHeader('Cache-Control', cacheControl)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, appUrl: `${url}puzzles/`, folder, close };
}

/** A page that loads the element from its host. */
export function blog(body: string, style = ''): string {
  return `<!doctype html><html lang="en"><title>A blog</title><style>${style}</style>
    <script type="module" src="puzzles/pencil-puzzle.js"></script><main><h1>A blog</h1>${body}</main>`;
}
