import { GENRES } from '../src/genres/catalogue.ts';
import { EXECUTABLE, judged, median, pencilpress, printRow, printTable, rounded, run } from './measure.ts';
import { findRange } from './yardstick.ts';

const COLD_TARGET = 3;
const SPEED_UP_TARGET = 1.7;
const MEMORY_TARGET_MB = 200;
const BATCH_MS = 8000;
const REPORT_PEAK =
  'data:text/javascript,import{writeSync}from"node:fs";process.on("exit",()=>writeSync(1,"\\n"+process.resourceUsage().maxRSS))';

function coldStart(genre: string): number {
  const seeds = [...Array(15).keys()];
  const empty = seeds.map(() => run([process.execPath, '--eval', '']).wall);
  const ours = seeds.map(
    (seed) => pencilpress(`generate ${genre} --size 7 --difficulty easy --seed ${seed}`).wall,
  );
  return median(ours) / median(empty);
}

function speedUp(genre: string): number {
  const batch = (count: number, jobs: number): number =>
    pencilpress(`generate ${genre} --seed batch --format url --count ${count} --jobs ${jobs}`).wall;
  const count = Math.ceil((100 * BATCH_MS) / batch(100, 1));
  return batch(count, 1) / batch(count, 2);
}

function peakMegabytes(genre: string): number {
  const words = `generate ${genre} --size 30 --difficulty expert --seed large --format url`.split(' ');
  const { output } = run([process.execPath, '--import', REPORT_PEAK, EXECUTABLE, ...words]);
  return Number(output.split('\n').at(-1)) / 1024;
}

/** What the machine itself gains from its second core, with two programs that share nothing. */
function machineSpeedUp(): number {
  const range = `"${findRange()}" --generate 30 '20x20#1'`;
  return (2 * run(['bash', '-c', range]).wall) / run(['bash', '-c', `${range} & ${range}; wait`]).wall;
}

export function benchProcesses(): void {
  const columns = [
    'genre',
    'cold easy 7x7 / empty Node start',
    'speed-up on two cores',
    'peak MB, expert 30x30',
  ];
  const ceiling = machineSpeedUp().toFixed(2);
  printTable(
    `The command line, by the clock. Two copies of sgt-range run ${ceiling} times as fast as one.`,
    columns,
  );
  for (const { name: genre } of GENRES) {
    const [cold, faster, memory] = [coldStart(genre), speedUp(genre), peakMegabytes(genre)];
    printRow([
      genre,
      judged(cold.toFixed(1), cold <= COLD_TARGET),
      judged(faster.toFixed(2), faster >= SPEED_UP_TARGET),
      judged(rounded(memory), memory < MEMORY_TARGET_MB),
    ]);
  }
}
