const reading = document.querySelector('.reading');

document.querySelector('rg-joystick').addEventListener('rg-change', ({ valueX, valueY }) => {
  reading.innerText = `x ${valueX.toFixed(2)}\ny ${valueY.toFixed(2)}`;
});

// The package is in this site, whose address is known only now.
const install = document.querySelector('#install code');
install.textContent = install.textContent.replace(/\S+$/, (file) => new URL(file, location).href);

if (new URLSearchParams(location.search).has('inspect')) {
  document.getElementById('inspect').innerHTML =
    'The inspector is on, here and in each demo. <a href="./#demos">Turn it off</a>.';
}
