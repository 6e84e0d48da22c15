// Vite's own list of licences leaves out what only the workers and the style sheets use.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const root = join(import.meta.dirname, '..');
const UNIMPORTED = ['@fontsource/inter', '@fontsource/fraunces', 'workbox-precaching'];
const packages = new Set([root, ...UNIMPORTED.map((name) => join(root, 'node_modules', name))]);

function noticeOf(folder: string): string {
  const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}`;
}

/** Notes the packages in a bundle. The page's bundle, which is finished last, also writes their licences. */
export function licences(fileName?: string): Plugin {
  return {
    name: 'licences',
    generateBundle(): void {
      for (const id of this.getModuleIds()) {
        const folder = /^[\w/].*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0];
        if (folder) packages.add(folder);
      }
      if (!fileName) return;
      const source = [...packages]
        .map(noticeOf)
        .sort()
        .join(`\n\n${'='.repeat(80)}\n\n`);
      this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
