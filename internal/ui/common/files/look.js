// Dresses a page in a deck's colour and font. Each shade has a set luminance, so any colour gives readable text.

/** The luminance of each of theme.css's variables that follows the deck. */
const SHADES = {
  deep: 0.006,
  night: 0.014,
  ray: 0.022,
  panel: 0.032,
  raised: 0.075,
  line: 0.17,
  haze: 0.68,
  ink: 0.012,
  "faint-ink": 0.09,
};
/** Text in a category's colour has at least 4.5 times the contrast on cream up to this luminance. */
const MOST_ON_CREAM = 0.14;

/** @param {string} color In the form #8a1538. */
function channelsOf(color) {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

/**
 * Relative luminance, as WCAG defines it.
 * @param {number[]} channels
 */
function luminanceOf(channels) {
  const [red, green, blue] = channels.map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * Mixes a colour with black or white until it has the luminance wanted.
 * @param {string} color
 * @param {number} wanted
 */
function shade(color, wanted) {
  const own = channelsOf(color);
  const darkens = luminanceOf(own) > wanted;
  const goal = darkens ? 0 : 255;
  let mixed = own;
  for (let step = 1; step <= 100 && luminanceOf(mixed) > wanted === darkens; step++) {
    mixed = own.map((channel) => Math.round(channel + ((goal - channel) * step) / 100));
  }
  return `rgb(${mixed.join(", ")})`;
}

/**
 * Gives the colour, darkened if need be, for text on cream or for a band under cream text.
 * @param {string} color In the form #8a1538.
 */
export function onCream(color) {
  return luminanceOf(channelsOf(color)) > MOST_ON_CREAM ? shade(color, MOST_ON_CREAM) : color;
}

/** @type {{color?: string, font?: string, face?: FontFace}} */
const worn = {};

/**
 * Sets the theme's variables from a deck's colour, and --title-font from the address of its font.
 * What is left out goes back to the theme's own. It costs nothing to call at each drawing.
 * @param {{color?: string, font?: string} | null} [look]
 */
export function wear(look) {
  if (look?.color !== worn.color) wearColor(look?.color);
  if (look?.font !== worn.font) wearFont(look?.font);
}

/** @param {string} [color] */
function wearColor(color) {
  worn.color = color;
  const { style } = document.documentElement;
  for (const [name, luminance] of Object.entries(SHADES)) {
    style.setProperty(`--${name}`, color ? shade(color, luminance) : "");
  }
  style.setProperty("--accent", color ? onCream(color) : "");
  const night = getComputedStyle(document.documentElement).getPropertyValue("--night");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", night);
}

/** @param {string} [url] */
function wearFont(url) {
  if (worn.face) document.fonts.delete(worn.face);
  worn.font = url;
  worn.face = undefined;
  if (!url) return;
  // The range of weights keeps the browser from thickening a display face.
  worn.face = new FontFace("Deck", `url(${JSON.stringify(url)})`, { weight: "100 900", display: "swap" });
  document.fonts.add(worn.face);
}
