// The gems as pictures. Each is an SVG image of its own, so ids in it cannot clash with the page.

/** A colour moved towards white (amount up to 1) or towards a deep shadow (down to -1). */
function shade(color, amount) {
  const goal = amount > 0 ? [255, 255, 255] : [25, 5, 45];
  const mixed = goal.map((end, channel) => {
    const start = parseInt(color.slice(1 + 2 * channel, 3 + 2 * channel), 16);
    return Math.round(start + (end - start) * Math.abs(amount));
  });
  return `rgb(${mixed})`;
}

/** A colour made no lighter than `most` (0 to 1), so that white can be read on it. */
function deepened(color, most) {
  const channels = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  const lightness = (0.3 * channels[0] + 0.59 * channels[1] + 0.11 * channels[2]) / 255;
  return `rgb(${channels.map((value) => Math.round(value * Math.min(1, (0.66 * most) / (lightness || 1))))})`;
}

const polygon = (corners, attributes = "") => `<polygon points="${corners.join(" ")}" ${attributes}/>`;
const scaled = (picture, factor) =>
  `<g transform="translate(50 50) scale(${factor}) translate(-50 -50)">${picture}</g>`;
const twinkle = (x, y, size) =>
  `<path transform="translate(${x} ${y}) scale(${size})" d="M0-1Q0 0 1 0Q0 0 0 1Q0 0-1 0Q0 0 0-1" fill="#fff"/>`;

/** A cut stone: a flat top, and a facet along each edge, lit from the upper left. */
function stone({ color, outline }, pattern = "") {
  const middle = [0, 1].map((axis) => outline.reduce((sum, corner) => sum + corner[axis], 0) / outline.length);
  const top = outline.map((corner) => corner.map((at, axis) => (at * 0.58 + middle[axis] * 0.42).toFixed(1)));
  const facets = outline.map(([x, y], index) => {
    const next = (index + 1) % outline.length;
    const [dx, dy] = [outline[next][0] - x, outline[next][1] - y];
    const light = (0.85 * dx - 0.53 * dy) / Math.hypot(dx, dy);
    const fill = shade(color, light * (light > 0 ? 0.55 : 0.36));
    return polygon([[x, y], outline[next], top[next], top[index]], `fill="${fill}" stroke="${fill}"`);
  });
  const [glintX, glintY] = top.reduce((a, b) => (+a[0] + 1.2 * a[1] <= +b[0] + 1.2 * b[1] ? a : b));
  return `<linearGradient id="face" x2=".5" y2="1">
      <stop stop-color="${shade(color, -0.06)}"/><stop offset=".55" stop-color="${color}"/>
      <stop offset="1" stop-color="${shade(color, 0.38)}"/></linearGradient>
    <clipPath id="whole">${polygon(outline)}</clipPath><clipPath id="top">${polygon(top)}</clipPath>
    <g stroke-linejoin="round">
      ${polygon(outline, 'transform="translate(0 5)" stroke="#000" stroke-width="7" opacity=".22"')}
      ${polygon(outline, `stroke="${shade(color, -0.55)}" stroke-width="6"`)}
      ${facets.join("")}
      ${polygon(top, 'fill="url(#face)" stroke="#fff" stroke-opacity=".5" stroke-width="1.5"')}
    </g>
    <ellipse cx="28" cy="${middle[1] - 28}" rx="48" ry="30" fill="#fff" opacity=".26" clip-path="url(#top)"/>
    <g clip-path="url(#whole)">${pattern}</g>${twinkle(glintX, glintY, 12)}`;
}

/** A learner's emoji or picture wears its gem's shape in a corner, so no two differ in colour alone. */
function face(gem, pattern = "") {
  const { emoji, picture, color, outline } = gem;
  if (!emoji && !picture) return stone(gem, pattern);
  const box = 'x="0" y="0" width="100" height="100"';
  const signs = [...(emoji ?? "")].map((sign) => `&#${sign.codePointAt(0)};`).join("");
  const drawn = picture
    ? `<image ${box} href="${picture}" preserveAspectRatio="xMidYMid slice" clip-path="url(#card)"/>
      <rect ${box} rx="20" fill="none" stroke="${color}" stroke-width="6"/>`
    : `<text x="50" y="82" font-size="86" font-family="sans-serif" font-weight="bold" text-anchor="middle"
        fill="${color}">${signs}</text>`;
  const shape = (attributes) => polygon(outline, `stroke-linejoin="round" ${attributes}`);
  return `<clipPath id="card"><rect ${box} rx="20"/></clipPath>${drawn}<g clip-path="url(#card)">${pattern}</g>
    <g transform="translate(70 69) scale(.37)">${shape('stroke="#fff" stroke-width="34"')}
      ${shape(`fill="${color}" stroke="#1d1640" stroke-width="10"`)}</g>`;
}

/** A kind of special gem that a house rule made up. */
function crowned(gem) {
  const rays = Array.from({ length: 24 }, (_, at) => {
    const [turn, radius] = [(Math.PI * at) / 12, at % 2 ? 47 : 62];
    return [50 + radius * Math.sin(turn), 50 - radius * Math.cos(turn)].map(Math.round);
  });
  return polygon(rays, 'fill="#fff3b0" stroke="#b35c00" stroke-width="3"') + scaled(face(gem), 0.72);
}

function striped(gem, angle) {
  const turned = (picture) => `<g transform="rotate(${angle} 50 50)">${picture}</g>`;
  const edge = `fill="#fff" stroke="${shade(gem.color, -0.55)}" stroke-linejoin="round"`;
  const stripes = [25, 45, 65].map((y) => `<rect x="-5" y="${y}" width="110" height="10" ${edge}/>`);
  const arrows = `<path d="M-11 50L5 35V65ZM111 50L95 35V65Z" stroke-width="3" ${edge}/>`;
  return scaled(face(gem, turned(stripes.join(""))), 0.92) + turned(arrows);
}

function wrapped(gem) {
  const box = 'x="-4" y="-4" width="108" height="108" rx="22"';
  return `<radialGradient id="foil" r=".65">
      <stop offset=".45" stop-color="#fff"/><stop offset="1" stop-color="${gem.color}"/></radialGradient>
    <rect ${box} fill="url(#foil)" stroke="${shade(gem.color, -0.55)}" stroke-width="12"/>
    <rect ${box} fill="none" stroke="#ffd84d" stroke-width="6"/>
    ${scaled(face(gem), 0.8)}${twinkle(94, 6, 17)}${twinkle(6, 94, 13)}`;
}

/** A dark ball studded with every colour. It still matches as the gem in its middle. */
function bomb(gem, gems) {
  const studs = gems.map(
    ({ color }, index) => `<circle cx="50" cy="9" r="8" fill="${color}" stroke="#fff" stroke-width="1.5"
      transform="rotate(${(360 * index) / gems.length} 50 50)"/>`,
  );
  return `<radialGradient id="ball" cx=".35" cy=".25" r=".8">
      <stop stop-color="#6a5fa8"/><stop offset="1" stop-color="#0d0a20"/></radialGradient>
    <circle cx="50" cy="50" r="56" fill="url(#ball)" stroke="#e4dcff" stroke-width="3"/>
    ${studs.join("")}${scaled(face(gem), 0.52)}`;
}

const svgUrl = (picture) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="-14 -14 128 128">`;
  return `data:image/svg+xml,${encodeURIComponent(`${svg}${picture}</svg>`)}`;
};

/** The same picture as pixels, which a browser repaints several times faster. */
async function bitmapUrl(url) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const side = 64 * Math.max(2, Math.ceil(devicePixelRatio));
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.drawImage(image, 0, 0, side, side);
  const scrambled = context.getImageData(0, 0, 1, 1).data[3] > 8; // as some privacy settings do
  return scrambled ? url : canvas.toDataURL();
}

/** Fill a style element with the picture of each gem, plain or special. */
async function styleGems(style, gems, scope) {
  const rule = (selector, url) => `${scope} .m3-gem${selector} { background-image: url("${url}") }`;
  const specials = gems.flatMap((gem, number) =>
    Object.entries({
      row: striped(gem, 0),
      column: striped(gem, 90),
      wrapped: wrapped(gem),
      bomb: bomb(gem, gems),
      own: crowned(gem),
    }).map(([kind, picture]) => rule(`[data-look="${number}"][data-kind="${kind}"]`, svgUrl(picture))),
  );
  const use = (urls) => {
    style.textContent = [...urls.map((url, number) => rule(`[data-look="${number}"]`, url)), ...specials].join("\n");
  };
  const plain = gems.map((gem) => svgUrl(face(gem)));
  use(plain);
  use(await Promise.all(plain.map((url, at) => (gems[at].picture ? url : bitmapUrl(url).catch(() => url)))));
}
