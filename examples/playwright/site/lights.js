const lights = Array.from({ length: 9 }, (_, index) => {
  const light = Object.assign(document.createElement('button'), {
    ariaLabel: `Light ${index + 1}`,
    ariaPressed: 'false',
  });
  light.addEventListener('click', () => flip(index));
  return light;
});

/** Switches a light, and those beside it. */
function flip(at) {
  lights.forEach((light, index) => {
    const distance = Math.abs((index % 3) - (at % 3)) + Math.abs(Math.floor(index / 3) - Math.floor(at / 3));
    if (distance <= 1) light.ariaPressed = String(light.ariaPressed === 'false');
  });
  const solved = lights.every((light) => light.ariaPressed === 'false');
  document.querySelector('[role=status]').textContent = solved ? 'Solved' : 'Turn every light off';
}

addEventListener('keydown', ({ key }) => lights[key - 1]?.click());
flip(0);
flip(4);
document.querySelector('#board').append(...lights);
