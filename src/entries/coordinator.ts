export type { CancelReason, Device, LaneName } from '../core/contact.js';
export { getCoordinator, RgRouteEvent } from '../coordinator/coordinator.js';
export type { ContactState, Coordinator, PointerState } from '../coordinator/coordinator.js';
export type { SemanticRequest } from '../automation/perform.js';
export type { SemanticAction, SemanticNode } from '../automation/semantic-tree.js';
