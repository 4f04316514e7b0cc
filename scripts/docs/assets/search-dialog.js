// The docs' search dialog. The search itself and its data are loaded when it is first opened.

const RESULTS_SHOWN = 12;
const LONGEST_WAIT_MS = 15_000;

const dialog = document.getElementById('search-dialog');
const field = dialog.querySelector('input');
const status = dialog.querySelector('[role=status]');
const list = dialog.querySelector('ol');

async function load() {
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
  const sections = await (await fetch('sections.json', { signal })).json();
  const { createSearch } = await import('./search.js');
  return createSearch(sections);
}

function itemFor({ href, page, heading, excerpt }) {
  const item = document.createElement('li');
  const link = item.appendChild(document.createElement('a'));
  link.href = href;
  link.textContent = page === heading ? page : `${page} › ${heading}`;
  item.appendChild(document.createElement('p')).textContent = excerpt;
  return item;
}

function summaryOf(query, results) {
  if (!query) return '';
  return results.length ? `The best matches for “${query}”` : `Nothing was found for “${query}”.`;
}

let loading;
async function update() {
  if (!loading) status.textContent = 'Loading the search…';
  loading ??= load();
  const search = await loading.catch(console.warn);
  if (!search) {
    loading = undefined;
    status.textContent = 'The search could not be loaded. Check your connection, and try again.';
    return;
  }
  const query = field.value.trim();
  const results = search(query, RESULTS_SHOWN);
  status.textContent = summaryOf(query, results);
  list.replaceChildren(...results.map(itemFor));
}

document.getElementById('open-search').addEventListener('click', () => {
  dialog.showModal();
  field.select();
  update();
});
field.addEventListener('input', update);
dialog.querySelector('form').addEventListener('submit', async (event) => {
  event.preventDefault();
  await update();
  list.querySelector('a')?.click();
});
// A result may be on this page, which then does not load again. The backdrop counts as the dialog.
dialog.addEventListener('click', ({ target }) => {
  if (target === dialog || target.closest('a, button')) dialog.close();
});
