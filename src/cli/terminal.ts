import { once } from 'node:events';
import { clearProgress, makeRoom } from './progress.ts';

/** Exit status 0 is success. */
export const EXIT = { notUnique: 1, badInput: 2, bug: 70 } as const;

/** Raises the exit status, without stopping. */
export function failWith(status: number): void {
  process.exitCode = Math.max(status, Number(process.exitCode ?? 0));
}

/** Keeps a title, a seed or a file name from steering the terminal. */
export function harmless(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

/** One line on standard error. */
export function tell(message: string): void {
  clearProgress();
  process.stderr.write(`${harmless(message)}\n`);
}

/** Writes to standard output, and waits while its reader is behind. */
export async function print(data: string | Uint8Array): Promise<void> {
  makeRoom();
  if (!process.stdout.write(data)) await once(process.stdout, 'drain');
}

/** Sends pieces to a file, whole or not at all, or to standard output if there is no path or it is `-`. */
export async function deliver(pieces: AsyncIterable<string | Uint8Array>, path?: string): Promise<void> {
  if (path === undefined || path === '-') {
    for await (const piece of pieces) await print(piece);
    return;
  }
  const { writeStreamed } = await import('../node/files.ts');
  await writeStreamed(path, pieces);
}
