// The second tap of a double tap lands on the same button, or on whatever has taken its place. Neither is meant.

const DOUBLE_TAP_MS = 400;
const FINGER_PIXELS = 24;

/** @type {{event: MouseEvent, button: Element} | undefined} */
let last;

/** @param {MouseEvent} event */
function followsLast(event) {
  if (!last) return false;
  const distance = Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY);
  return event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS && distance < FINGER_PIXELS;
}

/** @param {MouseEvent} event */
function dropSecondTap(event) {
  const button = event.target instanceof Element && event.target.closest("button");
  const isFromKeyboard = event.detail === 0;
  if (!button || isFromKeyboard) return;
  const isMeantAgain = button === last?.button && button.hasAttribute("data-repeats");
  if (followsLast(event) && !isMeantAgain) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  last = { event, button };
}

function forgetLastTap() {
  last = undefined;
}

/** Buttons that are meant to be tapped again and again have the attribute data-repeats. */
export function ignoreDoubleTaps() {
  addEventListener("click", dropSecondTap, true);
  // Two taps with a key between them are both meant.
  addEventListener("keydown", forgetLastTap, true);
}
