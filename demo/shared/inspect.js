// Add ?inspect to a demo's address to see which control takes each contact, and why.
// Load this with `defer`, or at the end of the body.
if (new URLSearchParams(location.search).has('inspect')) {
  const script = document.createElement('script');
  script.src = new URL('../lib/rg-inspector.min.js', document.currentScript.src);
  script.onload = () => document.body.append(document.createElement('rg-inspector'));
  document.head.append(script);

  // It stays on in the next page.
  for (const link of document.querySelectorAll('a[href]:not([download])')) {
    if (link.origin === location.origin) link.search = location.search;
  }
}
