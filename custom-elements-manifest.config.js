import { posix } from 'node:path';
import { publicApi } from './scripts/manifest/public-api.js';

const DEFINITION = 'custom-element-definition';

/** The analyzer knows `customElements.define`, but not the guarded `define` that our entries call. */
const definitions = {
  name: 'definitions',
  analyzePhase({ ts, node, moduleDoc, context }) {
    if (!ts.isCallExpression(node) || node.expression.getText() !== 'define') return;
    const [tag, name] = node.arguments.map((argument) => argument.text);
    const module = context.imports.find((imported) => imported.name === name)?.importPath;
    moduleDoc.exports.push({ kind: DEFINITION, name: tag, declaration: { name, module } });
  },
  moduleLinkPhase({ moduleDoc }) {
    // It takes the parameter of `define` itself for a tag.
    moduleDoc.exports = moduleDoc.exports.filter(
      ({ kind, name }) => kind !== DEFINITION || name.includes('-'),
    );
  },
};

/** We observe these two of HTML's own, which have no property of ours to describe them. */
const standardAttributes = {
  name: 'standard-attributes',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const description =
      'The standard attribute. Setting it cancels everything that is held in the element.';
    const declarations = manifest.modules.flatMap((module) => module.declarations);
    for (const attribute of declarations.flatMap(({ attributes = [] }) => attributes)) {
      if (!['hidden', 'inert'].includes(attribute.name)) continue;
      Object.assign(attribute, { description, type: { text: 'boolean' } });
    }
  },
};

/** The analyzer reads src/, but the package holds dist/lib/. */
const publishedPaths = {
  name: 'published-paths',
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules = manifest.modules.map((module) =>
      JSON.parse(JSON.stringify(module), (key, value) => {
        // Base classes are no part of the API.
        if (key === 'inheritedFrom') return undefined;
        if (key !== 'path' && key !== 'module') return value;
        const path = value.startsWith('.') ? posix.join(module.path, '..', value) : value;
        return path.replace(/^\/?src\/(.*)\.[jt]s$/, 'dist/lib/$1.js');
      }),
    );
  },
};

export default {
  globs: ['src/**/*.ts'],
  litelement: true,
  packagejson: false,
  plugins: [definitions, publicApi, standardAttributes, publishedPaths],
};
