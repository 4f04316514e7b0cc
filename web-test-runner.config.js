import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { failuresLast } from './test/rig/failures.js';
import { chosenEngines } from './test/rig/programs.js';
import { inputPlugin, launcher } from './test/rig/wtr.js';

export default {
  files: 'test/browser/**/*.test.ts',
  nodeResolve: true,
  hostname: '127.0.0.1',
  concurrentBrowsers: 1,
  concurrency: 1, // `npm test` asks for more
  browsers: chosenEngines().map((engine) => launcher(engine)),
  reporters: [defaultReporter(), failuresLast()],
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    inputPlugin(),
  ],
  testRunnerHtml: (framework) => `<!doctype html>
    <html lang="en">
      <head><title>Test</title><link rel="icon" href="data:," /></head>
      <body><script type="module" src="${framework}"></script></body>
    </html>`,
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  coverageConfig: { include: ['src/**'] },
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: process.env.SEEDS ? 86_400_000 : 480_000, // many seeds can take hours
  testFramework: { config: { timeout: 30_000 } },
};
