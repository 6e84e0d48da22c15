import { create, type Font } from 'fontkit';
import { PencilpressError } from '../base/errors.ts';
import { quoted } from '../base/wording.ts';
import type { Weight } from '../scene/scene.ts';

/** The contents of font files. The package ships the first two in `assets/fonts`. */
export interface Fonts {
  /** Inter-Regular.ttf */
  readonly regular: Uint8Array;
  /** Inter-SemiBold.ttf */
  readonly bold: Uint8Array;
  /** A TrueType or OpenType font for the characters that Inter lacks. */
  readonly extra?: Uint8Array;
}

export type FontName = keyof Fonts;

/** A stretch of text that one font can set. */
interface Run {
  readonly font: FontName;
  text: string;
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const NEEDS_NO_INK = /[\s\p{Default_Ignorable_Code_Point}]/u;
const MOST_WORDS_KEPT = 20_000;

/**
 * Inter's contextual forms would print "->" as an arrow and "2x2" with a times sign. They are switched off in the
 * font itself, because PDFKit stops remembering words once it is given features, and is then twice as slow.
 */
function asTyped(font: Font): Font {
  const layout = font.layout.bind(font);
  font.layout = (text: string) => layout(text, { calt: false });
  return font;
}

/** Of a collection, the first font. */
export function openFont(bytes: Uint8Array): Font {
  try {
    const opened = create(bytes);
    const font = 'fonts' in opened ? opened.fonts[0] : opened;
    // Tables are read on demand, so a damaged file shows only once it is used.
    if (font.type === 'TTF' && font.layout('x').bbox && font.createSubset().encode()) return asTyped(font);
  } catch {
    // The one message below covers every way in which a file is not a font.
  }
  throw new PencilpressError(
    'input',
    'The font cannot be read. Give a whole TrueType or OpenType file (.ttf, .otf or .ttc), not a web font.',
  );
}

/** Colour emoji fonts list characters for which they have no outline. */
function canDraw(font: Font, character: string): boolean {
  if (NEEDS_NO_INK.test(character)) return true;
  const glyph = font.glyphForCodePoint(character.codePointAt(0) ?? 0);
  return glyph.id !== 0 && (glyph.type === 'TTF' || glyph.type === 'CFF') && glyph.path.commands.length > 0;
}

/** Measures text, and chooses the font for each character. */
export class Typeface {
  private readonly opened: Partial<Record<FontName, Font>>;
  private readonly widths = new Map<string, number>();

  constructor({ regular, bold, extra }: Fonts) {
    this.opened = { regular: openFont(regular), bold: openFont(bold), extra: extra && openFont(extra) };
  }

  /** Throws if a character would print as a blank. */
  runs(text: string, weight: Weight): Run[] {
    if (/^[ -~]*$/.test(text)) return [{ font: weight, text }];
    const runs: Run[] = [];
    for (const { segment } of new Intl.Segmenter('en').segment(text)) {
      const font = this.fontFor(segment, weight, text);
      const last = runs.at(-1);
      if (last?.font === font) last.text += segment;
      else runs.push({ font, text: segment });
    }
    return runs;
  }

  /** In units of the type size. */
  width(text: string, weight: Weight): number {
    let width = 0;
    for (const word of text.split(/(?<= )/)) width += this.wordWidth(word, weight);
    return width;
  }

  private wordWidth(word: string, weight: Weight): number {
    const key = weight + word;
    let width = this.widths.get(key);
    if (width === undefined) {
      width = 0;
      for (const run of this.runs(word, weight)) {
        const font = this.opened[run.font] as Font;
        width += font.layout(run.text).advanceWidth / font.unitsPerEm;
      }
      if (this.widths.size >= MOST_WORDS_KEPT) this.widths.clear();
      this.widths.set(key, width);
    }
    return width;
  }

  private fontFor(letter: string, weight: Weight, text: string): FontName {
    const point = (letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    const subject = `${quoted(letter)} (U+${point})${text.trim() === letter ? '' : ` in ${quoted(text.trim())}`}`;
    if (RIGHT_TO_LEFT.test(letter)) {
      throw new PencilpressError('option', `Cannot print ${subject}: right-to-left text is not supported.`);
    }
    for (const name of [weight, 'extra'] as const) {
      const font = this.opened[name];
      if (font && Array.from(letter).every((character) => canDraw(font, character))) return name;
    }
    const lacking = this.opened.extra ? 'neither Inter nor the extra font has it' : 'the font Inter lacks it';
    throw new PencilpressError(
      'option',
      `Cannot print ${subject}: ${lacking}. Give a font that has it (--font).`,
    );
  }
}

const typefaces = new WeakMap<Fonts, Typeface>();

/** A preview lays pages out at every change, so what was measured is kept. */
export function typefaceOf(fonts: Fonts): Typeface {
  const typeface = typefaces.get(fonts) ?? new Typeface(fonts);
  typefaces.set(fonts, typeface);
  return typeface;
}
