import assert from 'node:assert/strict';
import { it } from 'node:test';
import { checkSequences } from './sequences.js';

it('the router and the controls agree with the model, whatever listeners do', () => {
  const totals = checkSequences(3000, 1);
  for (const [name, count] of Object.entries(totals)) assert.ok(count > 300, `${count} ${name}`);
});
