// The bar shares its terminal with streamed results, and Ctrl-C may end the process at any moment. So it is one
// plain line, which hides no cursor and sets no mode that would have to be put back.
import { fstatSync } from 'node:fs';

/** A job that ends sooner shows no bar. */
const QUIET_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

/** How long the next program in a pipeline may take to show what it was given. */
const ECHO_MS = 30;
/** Past this many results, a pipe more likely leads to a file than to someone reading. */
const MOST_ECHOED = 100;

let onScreen = false;
let hiddenUntil = 0;
let results = 0;

/** Takes the bar away, to make room for other output. It returns with its next update. */
export function clearProgress(): void {
  if (onScreen) process.stderr.write(CLEAR_LINE);
  onScreen = false;
}

/** Makes room for a result, if standard output may end up on the same terminal. */
export function makeRoom(): void {
  if (process.stdout.isTTY) clearProgress();
  else if (process.stderr.isTTY && ++results <= MOST_ECHOED && fstatSync(process.stdout.fd).isFIFO()) {
    clearProgress();
    hiddenUntil = Date.now() + ECHO_MS;
  }
}

/** For good: the user is typing the input. */
export function hideProgress(): void {
  clearProgress();
  hiddenUntil = Infinity;
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 90 * 60 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function meter(fraction: number | undefined, elapsedMs: number): string[] {
  if (fraction === undefined) return [duration(elapsedMs / 1000)];
  const filled = Math.round(fraction * BAR_WIDTH);
  const bar = `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${Math.floor(fraction * 100)}%`;
  if (fraction < 0.02 && elapsedMs < 10_000) return [bar];
  return fraction > 0 && fraction < 1
    ? [bar, `${duration((elapsedMs / 1000) * (1 / fraction - 1))} left`]
    : [bar];
}

/** Takes how much is done, from 0 to 1 if that is known, and words such as "12 of 50". */
export type ShowProgress = (fraction: number | undefined, detail?: string) => void;

/** Runs `job` with a progress bar on standard error, if that is a terminal. */
export async function withProgress<Result>(
  label: string,
  job: (show: ShowProgress) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return job(() => {});
  const began = Date.now();
  let due = began + QUIET_MS;
  let latest: Parameters<ShowProgress> | undefined;

  function draw(): void {
    const now = Date.now();
    if (now < Math.max(due, hiddenUntil) || !latest) return;
    due = now + REDRAW_MS;
    const [fraction, detail] = latest;
    const parts = [label, ...meter(fraction && Math.min(1, fraction), now - began), detail];
    const line = parts.filter(Boolean).join('  ');
    stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
    onScreen = true;
  }

  const timer = setInterval(draw, REDRAW_MS).unref();
  try {
    return await job((...update) => {
      latest = update;
      draw();
    });
  } finally {
    clearInterval(timer);
    clearProgress();
  }
}
