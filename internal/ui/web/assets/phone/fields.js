// What the page's text fields have in common.

/** Attributes that stop a phone from changing what is typed. */
export const AS_TYPED = {
  type: "text",
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "none",
  spellcheck: "false",
};

/** Attributes for a button beside a field, so that a tap on it leaves the keyboard up. */
export const KEEPS_FOCUS = { type: "button", onmousedown: (/** @type {Event} */ event) => event.preventDefault() };

/** Scripts whose input methods use Enter to pick a word. */
const PICKED_WITH_ENTER = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Bopomofo}]/u;
const INPUT_METHOD_KEY = 229;

/**
 * Gboard composes plain words too, and its Enter ends the entry. So isComposing alone says nothing.
 * @param {KeyboardEvent & {target: HTMLInputElement}} event
 */
function picksAWord({ key, keyCode, target }) {
  return key === "Enter" && keyCode === INPUT_METHOD_KEY && PICKED_WITH_ENTER.test(target.value);
}

/**
 * Attributes for a form that calls submit and never leaves the page.
 * @param {(form: HTMLFormElement) => unknown} submit
 */
export function submits(submit) {
  return {
    /** @param {Event & {currentTarget: HTMLFormElement}} event */
    onsubmit(event) {
      event.preventDefault();
      submit(event.currentTarget);
    },
    /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
    onkeydown(event) {
      if (picksAWord(event)) event.preventDefault();
    },
  };
}

/**
 * The page's field of that name.
 * @param {string} name
 */
export function field(name) {
  return /** @type {HTMLInputElement} */ (document.getElementsByName(name)[0]);
}

/** @param {HTMLElement} element */
export function focus(element) {
  element.focus({ preventScroll: true });
}
