// A reporter for @web/test-runner that repeats what failed at the very end, where a log that has
// been cut short still shows it.
import { relative } from 'node:path';

const failuresIn = ({ name, suites, tests }) =>
  [
    ...tests.filter(({ error }) => error).map((test) => `${test.name}: ${test.error.message}`),
    ...suites.flatMap(failuresIn),
  ].map((line) => (name ? `${name} > ${line}` : line));

export const failuresLast = () => ({
  stop({ sessions }) {
    for (const { browser, testFile, errors, testResults } of sessions) {
      const lines = errors.map(({ message }) => message);
      if (testResults) lines.push(...failuresIn(testResults));
      for (const line of lines) {
        console.error(`Failed in ${browser.name}, ${relative('.', testFile)}: ${line}`);
      }
    }
  },
});
