import type { JSX } from 'preact';
import { ABOUT } from '../../../src/genres/catalogue.ts';
import { DIRECTIONS } from '../../../src/grid/grid.ts';
import { Button } from '../../ui/button.tsx';
import type { Editor } from './editor.ts';

const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

const INSTRUCTIONS = {
  numbers: 'Choose a cell and type its number.',
  arrows: 'Choose a cell and type its number. Drag from it, or press Shift and an arrow, to aim it.',
  walls:
    'Drag through cells to make them one region; with the right button, to extend one. Click an edge, or press Shift and an arrow, for a single wall.',
  totals: 'Totals go at the right and underneath: choose a place and type.',
  lines: '',
};

/** The keys that a phone lacks. Each does what its key does. */
export function Keypad({ editor }: { editor: Editor }): JSX.Element {
  const { layers } = ABOUT[editor.puzzle.genre];
  const hasClues = layers.includes('numbers') || layers.includes('arrows');
  const type = (key: string): void => void editor.onKey({ spot: editor.cursor.value, key });
  return (
    <>
      {(hasClues || layers.includes('totals')) && (
        <div class="keypad" role="group" aria-label="Keypad">
          {[...DIGITS, ...(hasClues ? ['?'] : [])].map((key) => (
            <Button label={key === '?' ? 'Unknown number' : undefined} onClick={() => type(key)}>
              {key}
            </Button>
          ))}
          <Button icon="close" label="Remove the number" onClick={() => type('delete')} />
          {layers.includes('arrows') &&
            DIRECTIONS.map((name, direction) => (
              <Button
                icon={name}
                label={`Point ${name}`}
                onClick={() =>
                  editor.onKey({ spot: editor.cursor.value, key: '', direction, modifier: 'shift' })
                }
              />
            ))}
        </div>
      )}
      <p class="aside centred">{layers.map((layer) => INSTRUCTIONS[layer]).join(' ')}</p>
    </>
  );
}
