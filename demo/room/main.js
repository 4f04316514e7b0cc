import { WebGLRenderer } from 'three';
import { play } from './game.js';

const canvas = document.querySelector('canvas');
const context = canvas.getContext('webgl2', { antialias: true });

if (context) play(new WebGLRenderer({ canvas, context }));
else {
  document.querySelector('rg-world').remove();
  document.querySelector('#sorry').hidden = false;
}
