import { getSystemErrorMap } from 'node:util';
import { PencilpressError } from '../base/errors.ts';

const PLAINER: Readonly<Record<string, string>> = {
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is a file, not a folder',
  EEXIST: 'a part of its path is a file, not a folder',
};

/** Words a failure of the file system for the user. Any other error is passed through. */
export function fileProblem(error: unknown, verb: 'read' | 'write', path: string): unknown {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (code === undefined || errno === undefined) return error;
  const cause = PLAINER[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code;
  return new PencilpressError(verb === 'read' ? 'input' : 'option', `Cannot ${verb} ${path}: ${cause}.`);
}
