export { connectThree } from '../three/connect-three.js';
export type { ThreeConnection, ThreeOptions } from '../three/connect-three.js';
