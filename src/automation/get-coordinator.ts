import { Coordinator } from '../coordinator/coordinator.js';
import { hubOf, sharedPart } from '../coordinator/hub.js';
import { perform } from './perform.js';
import { snapshot } from './snapshot.js';

const coordinatorOf = sharedPart(
  'coordinator',
  (hub) => new Coordinator(hub, { snapshot, perform }),
);

/** The coordinator of a document: this one, by default. */
export function getCoordinator(document: Document = globalThis.document): Coordinator {
  if ((document as Document | undefined)?.nodeType !== 9 || !document.defaultView) {
    throw new TypeError('getCoordinator(document) needs a Document that is shown in a window.');
  }
  return coordinatorOf(hubOf(document));
}
