export type { CancelReason, Device, LaneName } from '../core/contact.js';
export { getCoordinator } from '../automation/get-coordinator.js';
export { RgRouteEvent } from '../coordinator/coordinator.js';
export type { ContactState, Coordinator, PointerState } from '../coordinator/coordinator.js';
export type { SemanticAction, SemanticNode, SemanticRequest } from '../coordinator/semantics.js';
