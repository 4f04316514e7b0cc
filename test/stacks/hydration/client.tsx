// The test chooses the order of these two steps.
import { hydrateRoot } from 'react-dom/client';
import { Page } from './Page';

Object.assign(window, {
  define: async () => void (await import('rg-controls')),
  hydrate: (quiet: boolean) =>
    void hydrateRoot(document.getElementById('app')!, <Page quiet={quiet} />),
});
