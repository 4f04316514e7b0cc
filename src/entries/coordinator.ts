export type { CancelReason, Device, LaneName } from '../core/contact.js';
export { getCoordinator, RgRouteEvent } from '../dom/coordinator.js';
export type { ContactState, Coordinator, PointerState } from '../dom/coordinator.js';
export type { SemanticRequest } from '../dom/perform.js';
export type { SemanticAction, SemanticNode } from '../dom/semantic-tree.js';
