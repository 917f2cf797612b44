// Shrinks the text of each .fit box until it fits, through the CSS variable --fit.

const SMALLEST = 0.2;
const HALVINGS = 6;
let fitted = new WeakMap();

const tooWide = (box) => box.scrollWidth > box.clientWidth + 1;
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || tooWide(box) || [...box.querySelectorAll("li")].some(tooWide);
const signature = (box) => [box.clientWidth, box.clientHeight, box.childElementCount, box.textContent].join();

function fit(box) {
  const fitsAt = (size) => {
    box.style.setProperty("--fit", size);
    return !overflows(box);
  };
  if (fitsAt(1)) return;
  let [fits, tooBig] = [SMALLEST, 1];
  for (let i = 0; i < HALVINGS; i++) {
    const size = (fits + tooBig) / 2;
    if (fitsAt(size)) fits = size;
    else tooBig = size;
  }
  fitsAt(fits);
}

export function fitText() {
  for (const box of document.querySelectorAll(".fit")) {
    if (fitted.get(box) === signature(box)) continue;
    fit(box);
    fitted.set(box, signature(box));
  }
}

function refit() {
  fitted = new WeakMap();
  fitText();
}

addEventListener("resize", refit);
document.fonts.addEventListener("loadingdone", refit);
