// Several of our elements may need the same change to one of the page's nodes, and leave in any order.

interface Change {
  readonly users: Set<AbortSignal>;
  readonly inUse: AbortController;
  readonly result: unknown;
}

const changesByNode = new WeakMap<Node, Map<string, Change>>();

/**
 * Makes a change to a node, unless the change of that name has been made, and keeps it until the
 * signal of its last user aborts. A signal does not keep the node alive.
 *
 * @param make Makes the change, and undoes it when the signal that it is given aborts.
 * @returns What `make` returned.
 */
export function shareChange<Result>(
  node: Node,
  name: string,
  user: AbortSignal,
  make: (inUse: AbortSignal) => Result,
): Result {
  const changes = changesByNode.get(node) ?? new Map<string, Change>();
  changesByNode.set(node, changes);
  let change = changes.get(name);
  if (!change) {
    const inUse = new AbortController();
    change = { users: new Set(), inUse, result: make(inUse.signal) };
    changes.set(name, change);
  }
  if (!change.users.has(user)) releaseOnAbort(new WeakRef(changes), name, user);
  change.users.add(user);
  return change.result as Result;
}

function releaseOnAbort(
  changes: WeakRef<Map<string, Change>>,
  name: string,
  user: AbortSignal,
): void {
  user.addEventListener('abort', () => {
    const change = changes.deref()?.get(name);
    change?.users.delete(user);
    if (!change || change.users.size) return;
    changes.deref()!.delete(name);
    change.inUse.abort();
  });
}
