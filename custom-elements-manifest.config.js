const isPublic = ({ name, privacy = 'public' }) => privacy === 'public' && !name.startsWith('#');

/** Keeps what users may rely on, in an order that does not depend on the file system. */
const publicOnly = {
  name: 'public-only',
  packageLinkPhase({ customElementsManifest: { modules } }) {
    modules.sort((a, b) => (a.path < b.path ? -1 : 1));
    for (const declaration of modules.flatMap((module) => module.declarations)) {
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
