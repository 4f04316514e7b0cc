// Type-checks blocks against the built package. Their modules are in the root folder, as far as the
// compiler knows, where the name 'rg-controls' resolves through our own `exports`.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import type { Block } from './blocks.js';
import { modulesOf } from './modules.js';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  noUncheckedSideEffectImports: true,
  allowJs: true,
  checkJs: true,
  skipLibCheck: true,
  noEmit: true,
  types: [],
};

/** JavaScript has no casts to say what a selector finds, or which kinds an overlay's actions are. */
const UNCAST = `declare module 'rg-controls' {
  interface RgTouchControls { poll(): any }
}
declare global {
  interface ParentNode { querySelector(selector: \`\${string}\${'#' | '.' | '[' | ' '}\${string}\`): any }
  interface Document { getElementById(id: string): any }
}`;

/** "Cannot find module", and its variants for a side effect and for a package without types. */
const NOT_FOUND = [2307, 2882, 7016];

/** The reader's own files and packages are not here. Ours are, though a style sheet has no types. */
function isExcused({ code, file, start, length }: ts.Diagnostic) {
  if (!NOT_FOUND.includes(code)) return false;
  const specifier = file!.text.slice(start! + 1, start! + length! - 1);
  if (!specifier.startsWith('rg-controls')) return true;
  return typeof exports[specifier.replace('rg-controls', '.')] === 'string';
}

/** The compiler's complaints about each block. */
export function compile(blocks: Block[]) {
  const pages = [...new Set(blocks.map(({ page }) => page))];
  const modules = pages.flatMap((page) => modulesOf(blocks.filter((block) => block.page === page)));
  const errors = new Map(blocks.map((block) => [block, [] as string[]]));

  for (const strict of [false, true]) {
    const checked = modules.filter(({ block }) => (block.language === 'ts') === strict);
    const texts = new Map(modules.map(({ file, text }) => [resolve(file), text]));
    texts.set(resolve('uncast.ts'), strict ? '' : UNCAST);
    const host = ts.createCompilerHost(OPTIONS);
    host.fileExists = (file) => texts.has(resolve(file)) || ts.sys.fileExists(file);
    host.readFile = (file) => texts.get(resolve(file)) ?? ts.sys.readFile(file);
    const roots = [
      ...['index', 'controls-editor', 'inspector'].map((it) => `dist/types/entries/${it}.d.ts`),
      'uncast.ts',
      ...checked.map(({ file }) => file),
    ];
    const program = ts.createProgram(
      roots.map((file) => resolve(file)),
      { ...OPTIONS, strict },
      host,
    );

    for (const { file, block } of checked) {
      const source = program.getSourceFile(resolve(file))!;
      const all = [
        ...program.getSyntacticDiagnostics(source),
        ...program.getSemanticDiagnostics(source),
      ];
      for (const { start, messageText } of all.filter((it) => !isExcused(it))) {
        const { line } = source.getLineAndCharacterOfPosition(start!);
        const where = file.endsWith('-given.ts') ? 'given' : `line ${block.line + line + 1}`;
        errors.get(block)!.push(`${where}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
      }
    }
  }
  return errors;
}
