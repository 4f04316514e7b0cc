// gl-matrix is imported by file, since esbuild keeps every function of what its index exports.
// Those files have no types of their own.
declare module 'gl-matrix/esm/mat4.js' {
  import { mat4 } from 'gl-matrix';
  export = mat4;
}

declare module 'gl-matrix/esm/vec3.js' {
  import { vec3 } from 'gl-matrix';
  export = vec3;
}
