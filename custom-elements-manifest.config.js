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

/** The analyzer reads src/, but the package holds dist/lib/. */
const publishedPaths = {
  name: 'published-paths',
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules = JSON.parse(JSON.stringify(manifest.modules), (key, value) =>
      key === 'path' || key === 'module'
        ? value.replace(/^\/?src\/(.*)\.[jt]s$/, 'dist/lib/$1.js')
        : value,
    );
  },
};

export default {
  globs: ['src/elements/**/*.ts', 'src/entries/*.ts'],
  litelement: true,
  packagejson: false,
  plugins: [publicOnly, publishedPaths],
};
