// The result, as text to copy.
import { CHECKS } from './checks.js';
import { VERSION } from '../lib/lib/core/version.js';

export function summaryOf(results) {
  const count = (wanted) =>
    Object.values(results).filter(({ verdict }) => verdict === wanted).length;
  return `${count('PASS')} passed, ${count('FAIL')} failed, ${count('SKIP')} skipped`;
}

function lineOf(title, { verdict, note }) {
  return note ? `${verdict} ${title}: ${note}` : `${verdict} ${title}`;
}

export function reportOf(results) {
  const devices = new Set(Object.values(results).flatMap(({ devices }) => devices));
  return [
    `rg-controls ${VERSION} phone check`,
    summaryOf(results),
    '',
    ...CHECKS.map(({ title }) => lineOf(title, results[title])),
    '',
    `Input: ${[...devices].join(', ') || 'none'}`,
    `Window: ${innerWidth} x ${innerHeight}, pixel ratio ${devicePixelRatio}`,
    `Browser: ${navigator.userAgent}`,
  ].join('\n');
}
