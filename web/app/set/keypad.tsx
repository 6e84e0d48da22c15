import type { JSX } from 'preact';
import { playOf } from '../../../src/genres/loaded.ts';
import { KeyButtons } from '../../board/key-buttons.tsx';
import type { Editor } from './editor.ts';

export function Keypad({ editor }: { editor: Editor }): JSX.Element {
  const tools = playOf(editor.puzzle.genre).editTools;
  return (
    <>
      <KeyButtons keys={tools.flatMap(({ keys = [] }) => keys)} cursor={editor.cursor} onKey={editor.onKey} />
      <p class="aside centred">{tools.map(({ instructions }) => instructions).join(' ')}</p>
    </>
  );
}
