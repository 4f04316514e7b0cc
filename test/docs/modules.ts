// Turns a page's blocks into modules. What a block assumes is imported after its last line, so that
// line numbers stay true.
import ts from 'typescript';
import { entries, type Block } from './blocks.js';

const SCRIPT = /(<script(?![^>]*type="(?:importmap|[^"]*json)")[^>]*>)([^]*?)<\/script>/g;
const ID = /<([\w-]+)\b[^<>]*?\sid="([A-Za-z_$][\w$]*)"/g;
const PRELUDE = `import type * as THREE from 'three';
type Tagged<Tag> = Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : any;`;

/** The inline scripts of some HTML, on the lines where they were. */
function scriptsOf(html: string) {
  let code = '';
  for (const { 1: tag, 2: script, index } of html.matchAll(SCRIPT)) {
    const line = html.slice(0, index + tag.length).split('\n').length;
    code += `${'\n'.repeat(line - code.split('\n').length)}${script};`;
  }
  return code;
}

/** The names that a module declares or imports at its top level. */
function namesIn(code: string) {
  const names: string[] = [];
  function visit(node: ts.Node) {
    const { name } = node as ts.NamedDeclaration;
    if (name && ts.isIdentifier(name)) names.push(name.text);
    else if (name) visit(name);
    if (!name || ts.isImportClause(node)) ts.forEachChild(node, visit);
  }
  for (const node of ts.createSourceFile('a.ts', code, ts.ScriptTarget.Latest).statements) {
    if (ts.isVariableStatement(node) || /Declaration$/.test(ts.SyntaxKind[node.kind])) visit(node);
  }
  return names;
}

/** Lets a `given` type name any export of ours. */
const qualified = (type: string) =>
  type.replace(/(?<![.\w])[A-Z]\w+/g, (name) =>
    entries.has(name) ? `import('${entries.get(name)}').${name}` : name,
  );

export function modulesOf(blocks: Block[]) {
  const modules: { file: string; text: string; block: Block }[] = [];
  /** Types by name: an `id` is a global, as in a browser. */
  const assumed = new Map([
    ['RgControls', "typeof import('rg-controls') & { detect(): Promise<object> }"],
  ]);
  for (const { code } of blocks.filter(({ language }) => language === 'html')) {
    for (const [, tag, id] of code.matchAll(ID)) assumed.set(id, `Tagged<'${tag}'>`);
  }
  /** The module that last declared each name. */
  const earlier = new Map<string, string>();

  for (const block of blocks.filter(({ language }) => ['js', 'ts', 'html'].includes(language))) {
    const code = block.language === 'html' ? scriptsOf(block.code) : block.code;
    const own = namesIn(code);
    if (block.from) {
      for (const name of own) assumed.set(name, 'any');
      continue;
    }
    const base = `${block.page.replace(/\W/g, '-')}-${block.line}`;
    const types = new Map([...assumed, ...Object.entries(block.given)]);
    const lines = [code, ...own.map((name) => `export { ${name} as _${name} };`)];
    const declarations = [PRELUDE];
    for (const name of new Set(code.match(/[\w$]+/g))) {
      if (own.includes(name) || !(types.has(name) || earlier.has(name))) continue;
      const source = !Object.hasOwn(block.given, name) && earlier.get(name);
      lines.push(`import { _${name} as ${name} } from './${source || `${base}-given`}.js';`);
      if (!source)
        declarations.push(`export declare const _${name}: ${qualified(types.get(name)!)};`);
    }
    modules.push(
      { block, file: `${base}.${block.language === 'ts' ? 'ts' : 'js'}`, text: lines.join('\n') },
      { block, file: `${base}-given.ts`, text: declarations.join('\n') },
    );
    for (const name of own) earlier.set(name, base);
  }
  return modules;
}
