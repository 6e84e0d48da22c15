import PDFDocument from 'pdfkit';
import type { Control } from '../base/control.ts';
import type { Path, Role, Shape, Text } from '../scene/scene.ts';
import type { Layout } from './layout.ts';
import { type FontName, type Fonts, openFont, typefaceOf } from './typeface.ts';

const ANCHOR_SHARES = { start: 0, middle: 0.5, end: 1 } as const;

/** Any fixed date makes the same pages give the same bytes. */
const CREATION_DATE = Date.UTC(2000, 0, 1);

/** How long a progress bar or a Cancel button may be kept waiting. */
const TURN_MS = 50;

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** Paints in plain grey, since a press may build a grey given in RGB from four inks. */
function setGrey(pdf: PDFKit.PDFDocument, { palette }: Layout, role: Role, operator: 'g' | 'G'): void {
  pdf.addContent(`${rounded(Number.parseInt(palette[role].slice(1, 3), 16) / 255)} ${operator}`);
}

function paintPath(pdf: PDFKit.PDFDocument, layout: Layout, { runs, closed, fill, stroke }: Path): void {
  if (stroke) {
    setGrey(pdf, layout, stroke.role, 'G');
    pdf.lineWidth(rounded(stroke.width));
    pdf.lineCap(stroke.cap ?? 'butt').lineJoin(stroke.cap === 'round' ? 'round' : 'miter');
    if (stroke.dash) pdf.dash(stroke.dash, { phase: stroke.dash / 2 });
    else pdf.undash();
  }
  for (const run of runs) {
    pdf.moveTo(rounded(run[0]), rounded(run[1]));
    for (let at = 2; at < run.length; at += 2) pdf.lineTo(rounded(run[at]), rounded(run[at + 1]));
    if (closed) pdf.closePath();
  }
  if (fill && stroke) pdf.fillAndStroke();
  else if (fill) pdf.fill();
  else pdf.stroke();
}

function paintText(pdf: PDFKit.PDFDocument, { fonts }: Layout, { text, weight, size, ...at }: Text): void {
  const typeface = typefaceOf(fonts);
  let x = at.x - ANCHOR_SHARES[at.anchor] * size * typeface.width(text, weight);
  for (const run of typeface.runs(text, weight)) {
    pdf.font(run.font, rounded(size));
    pdf.text(run.text, rounded(x), rounded(at.y), { lineBreak: false, baseline: 'alphabetic' });
    x = pdf.x;
  }
}

function paint(pdf: PDFKit.PDFDocument, layout: Layout, shape: Shape): void {
  if (shape.fill) setGrey(pdf, layout, shape.fill, 'g');
  if (shape.kind === 'path') paintPath(pdf, layout, shape);
  else if (shape.kind === 'text') paintText(pdf, layout, shape);
  else pdf.circle(rounded(shape.x), rounded(shape.y), rounded(shape.radius)).fill();
}

/** Fonts are opened afresh, because what an open font has set before shows in the bytes. */
function registerFonts(pdf: PDFKit.PDFDocument, fonts: Fonts): void {
  for (const name of ['regular', 'bold', 'extra'] satisfies FontName[]) {
    const bytes = fonts[name];
    if (bytes) pdf.registerFont(name, openFont(bytes) as never);
  }
}

export async function layoutToPdf(
  layout: Layout,
  { signal, onProgress }: Control = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { title, author, pageCount } = layout;
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: '',
    info: {
      Title: title,
      ...(author && { Author: author }),
      Creator: 'Pencilpress',
      CreationDate: new Date(CREATION_DATE),
    },
  });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  pdf.on('data', (chunk) => chunks.push(chunk));
  const ended = new Promise((resolve, reject) => pdf.on('end', resolve).on('error', reject));
  registerFonts(pdf, layout.fonts);
  let pauseAt = performance.now() + TURN_MS;
  for (let index = 0; index < pageCount; index++) {
    signal?.throwIfAborted();
    const { width, height, shapes } = layout.page(index);
    pdf.addPage({ size: [width, height], margin: 0 });
    for (const shape of shapes) paint(pdf, layout, shape);
    onProgress?.((index + 1) / pageCount);
    if (performance.now() >= pauseAt) {
      await new Promise((resolve) => setTimeout(resolve));
      pauseAt = performance.now() + TURN_MS;
    }
  }
  pdf.end();
  await ended;
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
