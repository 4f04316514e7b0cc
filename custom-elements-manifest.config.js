import { posix } from 'node:path';

const DEFINITION = 'custom-element-definition';
const isSubclass = ({ superclass }) => superclass !== undefined;
const isPublic = ({ name, privacy = 'public' }) => privacy === 'public' && !name.startsWith('#');

/** Keeps what users may rely on, in an order that does not depend on the file system. */
const publicOnly = {
  name: 'public-only',
  packageLinkPhase({ customElementsManifest: manifest }) {
    // Elements and events extend something; a module with no such class is a helper.
    manifest.modules = manifest.modules
      .filter(
        ({ path, declarations }) => path.includes('/entries/') || declarations.some(isSubclass),
      )
      .sort((a, b) => (a.path < b.path ? -1 : 1));
    for (const module of manifest.modules) {
      const helpers = module.declarations.filter((declaration) => !isSubclass(declaration));
      module.declarations = module.declarations.filter(isSubclass);
      module.exports = module.exports.filter(
        ({ name }) => !helpers.some((helper) => helper.name === name),
      );
      for (const declaration of module.declarations)
        declaration.members &&= declaration.members.filter(isPublic);
    }
  },
};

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

/** The analyzer reads src/, but the package holds dist/lib/. */
const publishedPaths = {
  name: 'published-paths',
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules = manifest.modules.map((module) =>
      JSON.parse(JSON.stringify(module), (key, value) => {
        if (key !== 'path' && key !== 'module') return value;
        const path = value.startsWith('.') ? posix.join(module.path, '..', value) : value;
        return path.replace(/^\/?src\/(.*)\.[jt]s$/, 'dist/lib/$1.js');
      }),
    );
  },
};

export default {
  globs: ['src/elements/**/*.ts', 'src/entries/*.ts'],
  litelement: true,
  packagejson: false,
  plugins: [definitions, publicOnly, publishedPaths],
};
