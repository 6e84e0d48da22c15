// Lets the user's own picture stand in for an option that takes one.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GenerateRequest } from '../../../src/api/request.ts';
import { applies, type Options } from '../../../src/generate/offer.ts';
import { newestOffer } from '../../../src/genres/catalogue.ts';
import type { About } from '../../../src/genres/genre.ts';
import { type Bitmap, bitmapOfColours, LARGEST_PICTURE_FILE } from '../../../src/geometry/bitmap.ts';
import { FileField } from '../../ui/fields.tsx';
import { Problem } from '../../ui/note.tsx';

/** Plenty for the largest grid, and small enough for a request to be compared as text. */
const SIDE = 256;

/** It outlives the form, which belongs to one puzzle. */
const chosen = signal<{ file: File; picture: Bitmap } | undefined>(undefined);

/** As an image, an SVG runs no script and loads nothing. */
async function imageOf(file: File): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

async function bitmapOf(file: File): Promise<Bitmap> {
  const image = await imageOf(file);
  // An SVG need not state a size.
  const sides = [image.width || SIDE, image.height || SIDE];
  const [width, height] = sides.map((side) => Math.max(1, Math.round((side * SIDE) / Math.max(...sides))));
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  const { pixels } = bitmapOfColours({ width, height }, context.getImageData(0, 0, width, height).data);
  return { width, height, pixels: Array.from(pixels) };
}

interface OwnPicture {
  /** What the picture changes in a request. */
  readonly request?: Pick<GenerateRequest, 'options' | 'picture'>;
  readonly field?: JSX.Element;
}

export function useOwnPicture(about: About, options: Options): OwnPicture {
  const [problem, setProblem] = useState('');
  const option = newestOffer(about).options.find((each) => each.takesPicture && applies(each, options));
  if (!option) return {};

  function choose([file]: readonly File[]): void {
    chosen.value = undefined;
    if (file.size > LARGEST_PICTURE_FILE)
      return setProblem(`${file.name} is past the limit of ${LARGEST_PICTURE_FILE / 1e6} MB.`);
    setProblem('');
    bitmapOf(file).then(
      (picture) => (chosen.value = { file, picture }),
      () => setProblem(`${file.name} cannot be read as a picture. Choose a PNG, an SVG or a JPEG.`),
    );
  }

  const { value } = chosen;
  return {
    request: value && { picture: value.picture, options: { ...options, [option.name]: undefined } },
    field: (
      <>
        <FileField
          label="Use my own picture"
          accept="image/png,image/svg+xml,image/jpeg"
          value={value ? [value.file] : []}
          onChange={choose}
          onRemove={() => (chosen.value = undefined)}
        />
        <Problem>{problem}</Problem>
      </>
    ),
  };
}
