// Plain text, laid out for a terminal.

const WIDEST = 100;
const GAP = 4;

/** Output that goes to a file or a pipe does not depend on the window. */
function lineWidth(): number {
  return Math.max(40, Math.min(WIDEST, (process.stdout.isTTY && process.stdout.columns) || WIDEST));
}

/** Breaks `text` into lines, of which the first begins with `lead` and the others line up under it. */
export function paragraph(text: string, lead = ''): string {
  const room = lineWidth() - lead.length - 1;
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= room) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lead + lines.join(`\n${' '.repeat(lead.length)}`);
}

/** Blocks of lines in a row if they fit, and otherwise under each other. */
export function sideBySide(blocks: readonly string[]): string {
  const columns = blocks.map((block) => block.split('\n'));
  const widths = columns.map((lines) => GAP + Math.max(...lines.map((line) => line.length)));
  if (widths.reduce((sum, width) => sum + width) - GAP >= lineWidth()) return blocks.join('\n\n');
  const height = Math.max(...columns.map((lines) => lines.length));
  return Array.from({ length: height }, (_, row) =>
    columns
      .map((lines, at) => (lines[row] ?? '').padEnd(widths[at]))
      .join('')
      .trimEnd(),
  ).join('\n');
}
