// The fields that forms are made of.

import { h } from "../../../common/files/dom.js";
import { bound, chips, inPlaceOfNewLine, options } from "./controls.js";
import { remarksOn } from "./remarks.js";

/** @import { Child } from "../../../common/files/dom.js" */
/** @import { Sheet } from "./sheet.js" */
/** @typedef {{key: string, label: string, hint?: Child, placeholder?: string, list?: string}} About */

/**
 * @param {Sheet} sheet
 * @param {About} about
 * @param {Child} control Its id is field- and the key.
 */
export function field(sheet, { key, label, hint }, control) {
  const remarks = remarksOn(sheet, key);
  return h(
    ".field",
    { key, "data-field": key },
    h("label", { for: `field-${key}` }, label),
    control,
    hint && h("small", hint),
    remarks,
  );
}

/**
 * @param {Sheet} sheet
 * @param {About} about
 */
export function textField(sheet, about) {
  const { key, placeholder, list } = about;
  const binding = bound(sheet.values[key], (text) => sheet.type(key, text));
  return field(sheet, about, h("input", { id: `field-${key}`, placeholder, list, ...binding }));
}

/**
 * A text that may wrap, but is one paragraph.
 * @param {Sheet} sheet
 * @param {About} about
 * @param {() => void} [onEnter]
 */
export function proseField(sheet, about, onEnter) {
  const { key, placeholder } = about;
  const onbeforeinput = inPlaceOfNewLine(() => onEnter?.());
  const binding = bound(sheet.values[key], (text) => sheet.type(key, text));
  return field(sheet, about, h("textarea", { id: `field-${key}`, rows: 2, placeholder, onbeforeinput, ...binding }));
}

/**
 * An id is taken only once it is finished, since half of one may be another card's.
 * @param {Sheet} sheet
 * @param {string} hint
 */
export function idField(sheet, hint) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ event) => sheet.set({ id: event.target.value });
  const box = h("input", {
    id: "field-id",
    value: sheet.values.id,
    spellcheck: "false",
    autocomplete: "off",
    onchange,
  });
  return field(sheet, { key: "id", label: "Short name (id)", hint }, box);
}

/**
 * @param {Sheet} sheet
 * @param {About} about
 * @param {Record<string, string>} choices Labels by value. The first is shown for a value that is not among them.
 */
export function choiceField(sheet, about, choices) {
  const { key } = about;
  const value = sheet.values[key] in choices ? sheet.values[key] : "";
  const binding = bound(value, (choice) => sheet.set({ [key]: choice }));
  return field(sheet, about, h("select", { id: `field-${key}`, ...binding }, options(choices)));
}

/**
 * @param {Sheet} sheet
 * @param {About} about
 */
export function chipsField(sheet, about) {
  const { key, placeholder = "Add one" } = about;
  const take = (/** @type {string[]} */ texts) => sheet.set({ [key]: texts });
  return field(sheet, about, chips(sheet.values[key], take, { id: `field-${key}`, placeholder }));
}

/**
 * A folded part of a form, which opens by itself when one of its keys has something to say.
 * @param {Sheet} sheet
 * @param {{title: string, keys: string[]}} about
 * @param {Child[]} children
 */
export function folded(sheet, { title, keys }, ...children) {
  const isRemarked = (/** @type {string} */ key) =>
    key in sheet.conflicts || sheet.proof.remarks.some((remark) => remark.key === key);
  if (keys.some(isRemarked)) unfolded.add(title);
  const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ event) =>
    event.target.open ? unfolded.add(title) : unfolded.delete(title);
  return h(
    "details.panel",
    { key: title, open: unfolded.has(title), ontoggle },
    h("summary", title),
    h(".fields", children),
  );
}

/** The titles of the open parts, which stay open from card to card. */
const unfolded = new Set();
