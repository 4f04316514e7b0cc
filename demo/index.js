const reading = document.querySelector('.reading');

document.querySelector('rg-joystick').addEventListener('rg-change', ({ valueX, valueY }) => {
  reading.innerText = `x ${valueX.toFixed(2)}\ny ${valueY.toFixed(2)}`;
});
