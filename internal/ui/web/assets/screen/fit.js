// Shrinks the text of each .fit box until it fits, through the CSS variable --fit.

const SMALLEST = 0.2;
const HALVINGS = 6;

/** @type {WeakMap<Element, string>} */
let fitted = new WeakMap();

/** @param {Element} box */
function isTooWide(box) {
  return box.scrollWidth > box.clientWidth + 1;
}

/** @param {Element} box */
function overflows(box) {
  const isTooTall = box.scrollHeight > box.clientHeight + 1;
  return isTooTall || isTooWide(box) || [...box.querySelectorAll("li")].some(isTooWide);
}

/** @param {Element} box */
function signature(box) {
  return [box.clientWidth, box.clientHeight, box.childElementCount, box.textContent].join();
}

/** @param {HTMLElement} box */
function fit(box) {
  const setSize = (/** @type {number} */ size) => box.style.setProperty("--fit", String(size));
  setSize(1);
  if (!overflows(box)) return;
  let fits = SMALLEST;
  let tooBig = 1;
  for (let step = 0; step < HALVINGS; step++) {
    const size = (fits + tooBig) / 2;
    setSize(size);
    if (overflows(box)) tooBig = size;
    else fits = size;
  }
  setSize(fits);
}

function fitChanged() {
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fit"))) {
    if (fitted.get(box) === signature(box)) continue;
    fit(box);
    fitted.set(box, signature(box));
  }
}

function fitAll() {
  fitted = new WeakMap();
  fitChanged();
}

export function fitText() {
  fitChanged();
  // Measuring has started the fonts that the text needs. WebKit never fires loadingdone, but keeps this promise.
  if (document.fonts.status === "loading") document.fonts.ready.then(fitAll);
}

addEventListener("resize", fitAll);
// A picture's load event does not bubble.
document.addEventListener("load", fitAll, true);
