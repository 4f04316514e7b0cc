// The files that the site offers to download: each one at the top of dist/, and the package.
import { readdirSync, readFileSync } from 'node:fs';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The package's file, at the top of the site. */
export const TARBALL = `${name}-${version}.tgz`;

/** What each file is for. One that is not named here is still listed. */
const PURPOSES = {
  'rg-auto.min.js': 'Adds touch controls to a finished game, and works out which it needs.',
  'rg-touch-controls.min.js': 'Adds the touch controls that you write as tags. It has the editor.',
  'rg-controls.min.js': 'The library for a script tag, without the editor and the inspector.',
  'rg-controls.esm.js': 'The same as `rg-controls.min.js`, as one ES module.',
  'rg-inspector.min.js': 'The inspector, which shows which control takes each finger.',
  'placeholders.css': 'Gives each element its size before the script has loaded.',
};

/** The site has these in lib/. */
export const downloads = () =>
  readdirSync('dist', { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => entry.name);

/** The downloads that a piece of text names. */
export const downloadsIn = (text) => downloads().filter((file) => text.includes(file));

const itemFor = (file) => `- \`${file}\`<br>${PURPOSES[file] ?? ''}`;

/** A page of the docs, as Markdown. */
export const downloadsPage = () => `# Download

These files are version ${version}. Save a script beside your page, and load it with a script tag.
It needs no build step.

${downloads().map(itemFor).join('\n')}

## The package

The package is for a bundler or an import map. It has the types, and a module for each entry.
Download <a href="../${TARBALL}" download>${TARBALL}</a>, and install that file:

\`\`\`sh
npm install ./${TARBALL}
\`\`\`
`;
