import { Coordinator } from '../coordinator/coordinator.js';
import { hubOf, sharedPart } from '../coordinator/hub.js';
import { perform } from './perform.js';
import { snapshot } from './snapshot.js';

const coordinatorOf = sharedPart(
  'coordinator',
  (hub) => new Coordinator(hub, { snapshot, perform }),
);

/**
 * Returns the coordinator of a document. By default, that is the current document. An iframe has
 * its own coordinator. Two copies of the same version of the library share one coordinator.
 */
export function getCoordinator(document: Document = globalThis.document): Coordinator {
  if ((document as Document | undefined)?.nodeType !== 9 || !document.defaultView) {
    throw new TypeError('getCoordinator(document) needs a Document that is shown in a window.');
  }
  return coordinatorOf(hubOf(document));
}
