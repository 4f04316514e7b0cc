export { connectThree } from '../adapters/three/connect-three.js';
export type { ThreeConnection, ThreeOptions } from '../adapters/three/connect-three.js';
