import assert from 'node:assert/strict';
import { it } from 'node:test';
import ts from 'typescript';

it('a misspelt action, field or gamepad button does not compile', () => {
  const file = 'test/unit/actions/typed-game.ts';
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram([file], { ...options, rootDir: '.', noEmit: true });
  const source = program.getSourceFile(file)!;
  const faults = program.getSemanticDiagnostics(source).map(({ start, messageText }) => {
    const { line } = source.getLineAndCharacterOfPosition(start!);
    return `line ${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
  });
  assert.deepEqual(faults, []);
});
