import type { Command } from '@commander-js/extra-typings';
import { examples } from './help.ts';
import { wholeNumber } from './options.ts';
import { print } from './terminal.ts';

/** Browsers keep saved games by address, so the port is always the same unless another is asked for. */
const USUAL_PORT = 7365;

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the web app to this machine')
    .option('-p, --port <n>', 'the port; 0 takes any free one', wholeNumber('--port', 0, 65_535), USUAL_PORT)
    .addHelpText(
      'after',
      examples(['pencilpress serve --port 8080', 'Make, play, print and set puzzles in a browser']),
    )
    .action(async ({ port }) => {
      const { serveFolder } = await import('../node/server.ts');
      const { packagePath } = await import('../node/package-root.ts');
      const { url } = await serveFolder(packagePath('dist/site'), port);
      await print(`Pencilpress is at ${url} (Ctrl-C stops it)\n`);
    });
}
