// Finds what has been patched in a window, whichever way that was done.

const INTERFACES = [
  'Element',
  'HTMLElement',
  'Document',
  'ShadowRoot',
  'Navigator',
  'PointerEvent',
];

/** As source text, which is the same in each page that a frame loads. */
function membersOf(view: any) {
  const { document, navigator } = view;
  const prototypes = INTERFACES.map((name) => [name, view[name].prototype]);
  const owners = [...Object.entries({ document, navigator }), ...prototypes];
  return new Map<string, unknown>(
    owners.flatMap(([ownerName, owner]) =>
      Object.entries(Object.getOwnPropertyDescriptors(owner)).map(
        ([name, { get, value }]): [string, unknown] => [
          `${ownerName}.${name}`,
          String(get ?? value),
        ],
      ),
    ),
  );
}

/** Returns what lists the members that have since been added, removed or replaced. */
export function watchPatches(view: Window) {
  const before = membersOf(view);
  return () => {
    const now = membersOf(view);
    const names = new Set([...before.keys(), ...now.keys()]);
    return [...names].filter((name) => before.get(name) !== now.get(name));
  };
}
