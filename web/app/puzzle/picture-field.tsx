// Lets the user's own picture stand in for an option that takes one.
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

async function bitmapOf(file: File): Promise<Bitmap> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  image.close();
  const { pixels } = bitmapOfColours({ width, height }, context.getImageData(0, 0, width, height).data);
  return { width, height, pixels: Array.from(pixels) };
}

interface OwnPicture {
  /** What the picture changes in a request. */
  readonly request?: Pick<GenerateRequest, 'options' | 'picture'>;
  readonly field?: JSX.Element;
}

export function useOwnPicture(about: About, options: Options): OwnPicture {
  const [chosen, setChosen] = useState<{ file: File; picture: Bitmap }>();
  const [problem, setProblem] = useState('');
  const option = newestOffer(about).options.find((each) => each.takesPicture && applies(each, options));
  if (!option) return {};

  function choose([file]: readonly File[]): void {
    setChosen(undefined);
    setProblem(
      file?.size > LARGEST_PICTURE_FILE
        ? `${file.name} is past the limit of ${LARGEST_PICTURE_FILE / 1e6} MB.`
        : '',
    );
    if (!file || file.size > LARGEST_PICTURE_FILE) return;
    bitmapOf(file).then(
      (picture) => setChosen({ file, picture }),
      () => setProblem(`${file.name} cannot be read as a picture. Choose a PNG or a JPEG.`),
    );
  }

  return {
    request: chosen && { picture: chosen.picture, options: { ...options, [option.name]: undefined } },
    field: (
      <>
        <FileField
          label="Use my own picture"
          accept="image/png,image/jpeg"
          value={chosen ? [chosen.file] : []}
          onChange={choose}
        />
        <Problem>{problem}</Problem>
      </>
    ),
  };
}
