import { located, PencilpressError } from '../../base/errors.ts';
import { parseJson } from '../../formats/json-reader.ts';
import { isFields } from '../../formats/json-fields.ts';
import { LONGEST_INPUT } from '../../inputs/limits.ts';
import { LineSplitter } from '../../inputs/lines.ts';

/** Of both recipes and manifests. */
export const FORMAT_VERSION = 1;

/** Takes the encodings and line ends that puzzle files may have. */
export function decode(input: string | Uint8Array): string {
  if (input?.length > LONGEST_INPUT) {
    throw new PencilpressError('limit', `The file is past the limit of ${LONGEST_INPUT / 1e6} MB.`);
  }
  const splitter = new LineSplitter();
  const lines = [...splitter.push(input), ...splitter.end()].map((line) => {
    if (line instanceof Error) throw line;
    if (typeof input === 'string' || !line.text.includes('\ufffd')) return line.text;
    throw new PencilpressError('input', `Line ${line.number} is not UTF-8. Save the file as UTF-8.`);
  });
  return lines.join('\n');
}

/** The object in a JSON file. A newer version is refused first, since its other fields may mean anything. */
export function readVersioned(
  input: string | Uint8Array,
  subject: string,
): Readonly<Record<string, unknown>> {
  const json = located(subject, () => parseJson(decode(input)));
  if (!isFields(json)) throw new PencilpressError('input', `${subject} must be a JSON object, in { and }.`);
  const { version = FORMAT_VERSION } = json;
  if (version === FORMAT_VERSION) return json;
  throw new PencilpressError(
    'input',
    typeof version === 'number' && version > FORMAT_VERSION
      ? `${subject} has version ${version}, and this release reads version ${FORMAT_VERSION}. Update Pencilpress.`
      : `${subject}: version must be the number ${FORMAT_VERSION}.`,
  );
}
