import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const PREFIX = 'chunk-url:';

/**
 * Gives the address of a worker that is built with the page, so that the chunks which both need are fetched once.
 * Safari runs a worker's script a second time if a chunk imports it, so that script exports nothing.
 */
export const workerChunk: Plugin = {
  name: 'worker-chunk',
  enforce: 'pre',
  resolveId: (id, importer = '') =>
    id.startsWith(PREFIX) ? `\0${PREFIX}${join(dirname(importer), id.slice(PREFIX.length))}` : null,
  load(id) {
    if (!id.startsWith(`\0${PREFIX}`)) return null;
    const chunk = this.emitFile({
      type: 'chunk',
      id: id.slice(PREFIX.length + 1),
      preserveSignature: 'strict',
    });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};
