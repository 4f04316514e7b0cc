// An analyzer plugin. The analyzer reads text; this asks the compiler what the entries really export,
// which members users can see, and what their types stand for.
import ts from 'typescript';

/** Standard members that we only retype or wrap. */
const STANDARD = ['addEventListener', 'removeEventListener', 'dispatchEvent', 'hidden'];
const { Private, Protected, Readonly } = ts.ModifierFlags;

function compile() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const exported = fileNames
    .filter((file) => file.startsWith('src/entries/'))
    .flatMap((file) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
    )
    .map((symbol) =>
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    )
    .filter((symbol) => symbol.valueDeclaration);
  return { checker, exported: new Map(exported.map((symbol) => [symbol.name, symbol])) };
}

const isPublic = ({ name, declarations }) =>
  !STANDARD.includes(name) &&
  !name.startsWith('#') &&
  declarations.every(
    (node) =>
      !node.getSourceFile().isDeclarationFile &&
      !(ts.getCombinedModifierFlags(node) & (Private | Protected)) &&
      !ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal'),
  );

function membersOf(checker, symbol, analyzed = []) {
  /** A union of literals is spelled out, since its name tells a reader nothing. */
  function typeOf(type) {
    const isList = type.isUnion() && type.types.every((part) => part.isLiteral());
    const parts = isList ? type.types : [type];
    const texts = parts.map((part) =>
      checker.typeToString(
        part,
        undefined,
        ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope,
      ),
    );
    return { text: (isList ? texts.sort() : texts).join(' | ').replaceAll('"', "'") };
  }
  const instance = checker.getDeclaredTypeOfSymbol(symbol);
  const isEvent = !!instance.getProperty('preventDefault');
  return instance
    .getProperties()
    .filter(isPublic)
    .map((member) => {
      const known = analyzed.find(({ name }) => name === member.name);
      const type = checker.getTypeOfSymbol(member);
      const description = ts.displayPartsToString(member.getDocumentationComment(checker));
      if (known?.kind === 'method') {
        const returns = member.getJsDocTags().find(({ name }) => name === 'returns');
        const result = typeOf(type.getCallSignatures()[0].getReturnType());
        return {
          ...known,
          return: { type: result, description: returns && ts.displayPartsToString(returns.text) },
        };
      }
      const fixed = isEvent || ts.getCombinedModifierFlags(member.declarations[0]) & Readonly;
      const readonly = known?.readonly || !!fixed || undefined;
      return {
        ...known,
        kind: 'field',
        name: member.name,
        type: typeOf(type),
        description,
        readonly,
      };
    });
}

export const publicApi = {
  name: 'public-api',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const { checker, exported } = compile();
    for (const module of manifest.modules) {
      module.declarations = module.declarations.filter(({ name }) => exported.has(name));
      if (!module.path.includes('/entries/')) {
        module.exports = module.exports.filter(({ name }) => exported.has(name));
      }
      for (const declaration of module.declarations) {
        if (declaration.kind !== 'class') continue;
        const members = membersOf(checker, exported.get(declaration.name), declaration.members);
        declaration.members = members;
        // The analyzer takes any `dispatchEvent` for an event, even where it cannot tell the name.
        declaration.events &&= declaration.events.filter(({ description }) => description);
        for (const attribute of declaration.attributes ?? []) {
          attribute.type = members.find(({ name }) => name === attribute.fieldName)?.type;
        }
      }
    }
    // In an order that does not depend on the file system.
    manifest.modules = manifest.modules
      .filter(({ exports }) => exports.length)
      .sort((a, b) => (a.path < b.path ? -1 : 1));
  },
};
