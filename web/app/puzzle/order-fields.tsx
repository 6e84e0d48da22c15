import type { JSX } from 'preact';
import { capitalised } from '../../../src/base/wording.ts';
import type { About, OptionValue } from '../../../src/genres/about.ts';
import { valuesOffered } from '../../../src/genres/lookup.ts';
import type { Size } from '../../../src/grid/grid.ts';
import { Segments, Select, Tick } from '../../ui/fields.tsx';

interface SizeProps {
  readonly size: Size;
  readonly sides: readonly number[];
  readonly onChange: (size: Size) => void;
}

/** A square stays square when its width changes. */
export function SizeFields({ size: { width, height }, sides, onChange }: SizeProps): JSX.Element {
  return (
    <div class="pair">
      <Select
        label="Width"
        value={width}
        values={sides}
        onChange={(side) => onChange({ width: side, height: width === height ? side : height })}
      />
      <Select
        label="Height"
        value={height}
        values={sides}
        onChange={(side) => onChange({ width, height: side })}
      />
    </div>
  );
}

interface OptionProps {
  readonly about: About;
  readonly size: Size;
  readonly options: Readonly<Record<string, OptionValue>>;
  readonly onChange: (options: Record<string, OptionValue>) => void;
}

export function OptionFields({ about, size, options, onChange }: OptionProps): JSX.Element {
  return (
    <>
      {about.options.map((option) => {
        const { name, label, values, description } = option;
        const choices = valuesOffered(option, size);
        const value = options[name];
        const choose = (chosen: OptionValue): void => onChange({ ...options, [name]: chosen });
        return (
          <div title={capitalised(description)}>
            {typeof value === 'boolean' ? (
              <Tick label={label} value={value} disabled={choices.length === 1} onChange={choose} />
            ) : (
              <Segments label={label} value={value} values={values} offered={choices} onChange={choose} />
            )}
          </div>
        );
      })}
    </>
  );
}
