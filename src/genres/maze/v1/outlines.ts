// The figures that a maze can fill, drawn in a box of 100. They are plump, so that small ones have room for forks.
import type { Bitmap } from '../../../geometry/bitmap.ts';
import { figureIn } from '../../../geometry/silhouette.ts';

type Area = (x: number, y: number) => boolean;

const SIDE = 200;

function oval(centreX: number, centreY: number, across: number, down = across): Area {
  return (x, y) => {
    const [right, below] = [(x - centreX) / across, (y - centreY) / down];
    return right * right + below * below <= 1;
  };
}

/** `corners` is "x,y x,y ...". */
function polygon(corners: string): Area {
  const points = corners.split(' ').map((corner) => corner.split(',').map(Number));
  return (x, y) => {
    let isInside = false;
    for (let at = 0; at < points.length; at++) {
      const from = points[at];
      const to = points[(at + 1) % points.length];
      if (from[1] > y !== to[1] > y && x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]))
        isInside = !isInside;
    }
    return isInside;
  };
}

function all(...areas: Area[]): Area {
  return (x, y) => areas.some((area) => area(x, y));
}

function without(area: Area, ...cuts: Area[]): Area {
  return (x, y) => area(x, y) && !cuts.some((cut) => cut(x, y));
}

/** The left half, and its mirror image. */
function mirrored(area: Area): Area {
  return (x, y) => area(Math.min(x, 100 - x), y);
}

const OUTLINES: Readonly<Record<string, Area>> = {
  heart: mirrored(all(oval(26, 28, 26), polygon('6,45 50,96 50,26'))),
  star: mirrored(polygon('50,0 35,32 0,35 25,61 15,97 50,79')),
  cat: mirrored(
    without(
      all(oval(50, 62, 50, 38), polygon('4,0 42,27 3,56')),
      oval(30, 56, 5, 8),
      polygon('43,70 50,70 50,79'),
    ),
  ),
  fish: without(
    all(
      oval(38, 50, 38, 32),
      polygon('66,50 100,16 93,50 100,84'),
      polygon('28,22 56,5 60,28'),
      polygon('34,78 56,94 58,72'),
    ),
    oval(19, 42, 5),
  ),
  house: all(
    mirrored(polygon('50,0 0,48 11,48 11,100 41,100 41,72 50,72')),
    polygon('69,8 82,8 82,40 69,40'),
  ),
  tree: mirrored(polygon('50,0 22,30 33,30 10,57 23,57 0,85 40,85 40,100 50,100')),
  rocket: mirrored(
    without(polygon('50,0 36,11 28,26 26,54 8,74 8,100 30,84 38,84 40,96 50,100'), oval(50, 34, 7)),
  ),
  butterfly: mirrored(
    all(
      oval(21, 27, 21, 24),
      oval(27, 73, 19, 21),
      polygon('30,12 50,36 50,70 38,84 18,48'),
      oval(50, 52, 6, 30),
    ),
  ),
  apple: all(
    mirrored(all(oval(32, 55, 29, 33), oval(37, 76, 21, 24))),
    polygon('46,30 44,6 51,6 54,30'),
    polygon('52,17 60,3 78,0 72,13'),
  ),
  crown: mirrored(polygon('50,2 31,46 0,12 10,94 50,94')),
  rabbit: mirrored(without(all(oval(50, 71, 42, 29), oval(29, 28, 14, 28)), oval(34, 68, 4, 5))),
  duck: without(
    all(
      oval(33, 22, 21),
      polygon('0,22 16,16 16,34 0,29'),
      oval(52, 70, 42, 26),
      polygon('24,34 48,32 52,54 18,60'),
      polygon('70,50 100,36 93,74'),
    ),
    oval(29, 18, 4),
  ),
  mushroom: mirrored(
    all(
      without(oval(50, 52, 50, 52), polygon('0,58 50,58 50,110 0,110')),
      polygon('33,56 27,92 33,100 50,100 50,56'),
    ),
  ),
  ghost: mirrored(
    without(all(oval(50, 42, 42), polygon('8,42 4,100 21,85 35,100 50,85 50,42')), oval(35, 38, 6, 9)),
  ),
};

const drawn = new Map<string, Bitmap>();

export function outlineNamed(name: string): Bitmap {
  const known = drawn.get(name);
  if (known) return known;
  const along = (pixel: number): number => (100 * (pixel + 0.5)) / SIDE;
  const pixels = new Uint8Array(SIDE * SIDE).map((_, at) =>
    Number(OUTLINES[name](along(at % SIDE), along(Math.floor(at / SIDE)))),
  );
  const figure = figureIn({ width: SIDE, height: SIDE, pixels });
  drawn.set(name, figure);
  return figure;
}
