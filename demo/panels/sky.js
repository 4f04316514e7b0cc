const STARS = Array.from({ length: 500 }, (_, n) => {
  const y = Math.sin(n * n);
  const across = Math.sqrt(1 - y * y);
  return [across * Math.sin(n * 2.4), y, across * Math.cos(n * 2.4)].map((part) => part * 80);
});

/** Draws stars, and a ring of dots through the panels, as a camera with these angles sees them. */
export function drawSky(canvas, { yaw, pitch, distance, fov, flat }, orbit) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const context = canvas.getContext('2d');
  context.scale(devicePixelRatio, devicePixelRatio);
  const focal = height / 2 / Math.tan((fov * Math.PI) / 360);

  function dot([x, y, z], radius, parallel) {
    const towards = x * Math.sin(yaw) + z * Math.cos(yaw);
    const depth = distance - towards * Math.cos(pitch) - y * Math.sin(pitch);
    if (depth < 0.1) return;
    const scale = focal / (parallel ? distance : depth);
    const right = x * Math.cos(yaw) - z * Math.sin(yaw);
    const up = y * Math.cos(pitch) - towards * Math.sin(pitch);
    context.beginPath();
    context.arc(width / 2 + right * scale, height / 2 - up * scale, radius, 0, 2 * Math.PI);
    context.fill();
  }

  context.fillStyle = '#b9c2e0';
  STARS.forEach((star, n) => dot(star, 0.5 + (n % 4) / 3));
  context.fillStyle = '#5eead499';
  for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 80) {
    dot([orbit * Math.sin(angle), 0, orbit * Math.cos(angle)], 1.3, flat);
  }
}
