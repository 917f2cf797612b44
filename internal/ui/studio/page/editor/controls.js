// Buttons and boxes that know nothing of cards.

import { h } from "../../../common/files/dom.js";

/** @import { Child, Props } from "../../../common/files/dom.js" */

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, label);
}

/**
 * A button that shows only a sign.
 * @param {string} sign
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function sign(sign, label, onclick, props = {}) {
  return button(sign, onclick, { class: "sign", "aria-label": label, title: label, ...props });
}

/**
 * Binds a box to a text. With data-value, main.js puts a change from elsewhere even into the box that has the focus.
 * @param {string} value
 * @param {(text: string) => void} take
 * @returns {Props}
 */
export function bound(value, take) {
  return { value, "data-value": value, autocomplete: "off", oninput: (event) => take(event.target.value) };
}

/**
 * Gives a handler of beforeinput, for a box of several lines in which Enter does something else.
 * @template E
 * @param {(event: E) => void} instead
 */
export function inPlaceOfNewLine(instead) {
  return (/** @type {E & InputEvent} */ event) => {
    if (event.inputType !== "insertLineBreak") return;
    event.preventDefault();
    instead(event);
  };
}

/** @param {KeyboardEvent} event */
export function isEnter(event) {
  return event.key === "Enter" && !event.isComposing;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} take
 */
export function tick(label, checked, take) {
  return h("label.tick", h("input", { type: "checkbox", checked, onchange: (e) => take(e.target.checked) }), label);
}

/**
 * A list of short texts. One is added on Enter, or on leaving the box.
 * @param {string[]} texts
 * @param {(texts: string[]) => void} take
 * @param {Props} boxProps
 * @param {Child} [extra] Goes between the texts and the box.
 */
export function chips(texts, take, boxProps, extra) {
  const add = (/** @type {{target: HTMLInputElement}} */ { target: box }) => {
    const text = box.value.trim();
    box.value = "";
    if (text && !texts.includes(text)) take([...texts, text]);
  };
  const chip = (/** @type {string} */ text, /** @type {number} */ index) =>
    h(
      "span.chip",
      text,
      sign("×", `Remove ${text}`, () => take(texts.filter((_, i) => i !== index))),
    );
  const onkeydown = (/** @type {KeyboardEvent & {target: HTMLInputElement}} */ event) => isEnter(event) && add(event);
  return h(".chips", texts.map(chip), extra, h("input", { autocomplete: "off", onkeydown, onblur: add, ...boxProps }));
}

/**
 * Moves the focus once the page has been drawn again.
 * @param {string} id
 */
export function focusSoon(id) {
  queueMicrotask(() => document.getElementById(id)?.focus());
}

/**
 * @param {Record<string, string>} choices Labels by value.
 */
export function options(choices) {
  return Object.entries(choices).map(([value, label]) => h("option", { key: value, value }, label));
}
