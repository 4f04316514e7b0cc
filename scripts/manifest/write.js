// Writes what is made from custom-elements.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { reference } from './reference.js';
import { cssData, htmlData } from './vscode.js';

const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
const declarations = modules.flatMap((module) => module.declarations);
const elements = declarations.filter(({ tagName }) => tagName);

const files = {
  'docs/reference.md': reference(declarations),
  'vscode.html-custom-data.json': JSON.stringify(htmlData(elements)),
  'vscode.css-custom-data.json': JSON.stringify(cssData(elements)),
};
for (const [filepath, text] of Object.entries(files)) {
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}
