// Gives each block of code on the page a button that copies it.

const RESET_MS = 2000;

for (const block of document.querySelectorAll('.code')) {
  const button = block.appendChild(document.createElement('button'));
  button.textContent = 'Copy';
  button.ariaLive = 'polite';
  button.addEventListener('click', () => {
    getSelection().selectAllChildren(block.querySelector('code'));
    // A phone that opens the site by its network address has no `navigator.clipboard`.
    button.textContent = document.execCommand('copy') ? 'Copied' : 'Selected';
    setTimeout(() => (button.textContent = 'Copy'), RESET_MS);
  });
}
