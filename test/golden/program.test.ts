import { spawnSync } from 'node:child_process';
import ts from 'typescript';
import { expect, it } from 'vitest';

const PROGRAM = 'test/golden/samples/program-1.ts';

it("compiles release 1's program against the built types", () => {
  const program = ts.createProgram([PROGRAM], {
    strict: true,
    noImplicitReturns: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const messages = ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText);
  expect(messages).toEqual([]);
});

it("runs release 1's program", () => {
  expect(spawnSync(process.execPath, ['--import', 'tsx', PROGRAM], { encoding: 'utf8' })).toMatchObject({
    stderr: '',
    stdout: 'option kurodoko,cave,lits,yajilin,aquarium\n',
  });
});
