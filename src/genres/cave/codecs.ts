import { FILE_SHADING, type FilePart, LINE_MARK } from '../../codecs/file-parts.ts';
import type { FileReader } from '../../codecs/file-reader.ts';
import type { Size } from '../../geometry/grid.ts';

/** Background colours, then a loop on the grid lines. Only a closed loop says which cells are outside. */
function readFence(file: FileReader, size: Size): number[] {
  const { width, height } = size;
  const colours = file.block('colours', size, /^\d$/);
  const upright = file.block('lines', { width: width + 1, height }, LINE_MARK);
  const level = file.block('lines', { width, height: height + 1 }, LINE_MARK);
  const inside = new Set<number>();
  let closed = upright.includes('1');
  for (let row = 0; row <= height; row++) {
    let isInside = false;
    for (let column = 0; column <= width; column++) {
      if (upright[row * (width + 1) + column] === '1') isInside = !isInside;
      const cell = row * width + column;
      if (column === width) closed &&= !isInside;
      else closed &&= (level[cell] === '1') === (isInside !== inside.has(cell - width));
      if (isInside && column < width) inside.add(cell);
    }
  }
  if (closed) return [...colours.keys()].filter((cell) => !inside.has(cell));
  if ([...colours, ...upright, ...level].some((item) => item !== '0')) {
    file.notes.push('The unfinished loop and the colours of this older file are left out.');
  }
  return [];
}

/** Older files hold the answer as a loop. */
export const FILE_FENCE_OR_SHADING: FilePart = {
  ...FILE_SHADING,
  read: (file, puzzle) =>
    /^\d/.test(file.next?.text ?? '')
      ? { marks: { shaded: readFence(file, puzzle) } }
      : FILE_SHADING.read(file, puzzle),
};
