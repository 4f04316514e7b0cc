// Where the matrix puts its controls.
import { afterTest, mount } from '../../support/index.js';

export interface Place {
  name: string;
  /** The causes that are tried there: those that could work differently. */
  causes: string[];
  /** Whether a control there can be held in this way. */
  allows?(by: string): boolean;
  /** Gives an element that fills the viewport. */
  enter(): Promise<Element>;
}

async function stage() {
  const root = document.body.appendChild(document.createElement('div'));
  root.style.cssText = 'position: relative; height: 100vh; overflow: hidden';
  afterTest(() => root.remove());
  return root;
}

export const PAGE: Place = { name: 'in the page', causes: [], enter: stage };

export const PLACES: Place[] = [
  {
    name: 'in a shadow root',
    causes: ['removed', 'inert'],
    async enter() {
      const { root } = await mount('');
      return root.attachShadow({ mode: 'open' }).appendChild(document.createElement('div'));
    },
  },
];
