import { encode } from 'uqr';
import { PencilpressError } from '../../base/errors.ts';
import { appFragmentOf, puzzLinkOf } from '../../formats/link.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { corners } from '../../scene/shapes.ts';
import type { Block } from './blocks.ts';
import { ABOUT } from '../../genres/catalogue.ts';

/** 0.4 mm, which a phone still reads after a photocopy. */
const MODULE = 1.15;
const LEAST_SIDE = 42;
const QUIET_MODULES = 4;
const LONGEST_LINK = 2900;

/** The address that opens a puzzle for play: on puzz.link, or in the copy of the web app at `appUrl`. */
export function playLink(puzzle: Puzzle, appUrl?: string): string {
  const link = appUrl === undefined ? puzzLinkOf(puzzle) : new URL(appFragmentOf(puzzle), appUrl).href;
  if (link) return link;
  throw new PencilpressError(
    'option',
    `puzz.link has no ${ABOUT[puzzle.genre].title}, so its QR codes need the address of a copy of the web app.`,
  );
}

/** A square, without the white border that it needs. */
export interface QrCode extends Block {
  readonly border: number;
}

const modulesByLength = new Map<number, number>();

function modulesFor(length: number): number {
  const modules =
    modulesByLength.get(length) ?? encode('x'.repeat(length), { border: 0, maskPattern: 0 }).size;
  modulesByLength.set(length, modules);
  return modules;
}

export function qrCode(puzzle: Puzzle, appUrl?: string): QrCode {
  const link = playLink(puzzle, appUrl);
  if (link.length > LONGEST_LINK) {
    throw new PencilpressError(
      'limit',
      `A link of ${link.length} characters is too long for a QR code. Take a smaller grid, or leave the codes out.`,
    );
  }
  // Room for any usual body, so that a blank stand-in takes as much as the puzzle that will replace it.
  const usual = link.indexOf(puzzle.genre) + 20 + Math.ceil(0.6 * puzzle.width * puzzle.height);
  const modules = modulesFor(Math.max(link.length, Math.min(usual, LONGEST_LINK)));
  const side = Math.max(LEAST_SIDE, modules * MODULE);
  return {
    height: side,
    border: (QUIET_MODULES * side) / modulesFor(link.length),
    draw(x, y) {
      const { data, size } = encode(link, { border: 0, boostEcc: true });
      const unit = side / size;
      const runs = data.flatMap((row, down) =>
        Array.from(row.map(Number).join('').matchAll(/1+/g), (dark) =>
          corners({
            x: x + dark.index * unit,
            y: y + down * unit,
            width: dark[0].length * unit,
            height: unit,
          }),
        ),
      );
      return [{ kind: 'path', runs, closed: true, fill: 'ink' }];
    },
  };
}
