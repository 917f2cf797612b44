// A list card's answers, and its known wrong answers.

import { h, redraw } from "../../../common/files/dom.js";
import { bound, button, chips, focusSoon, inPlaceOfNewLine, isEnter, sign, tick } from "./controls.js";
import { aliasOffers, cardOffers } from "./offers.js";
import { isList, openPaste } from "./paste.js";
import { remarksOn } from "./remarks.js";

/** @import { Answer, Reject } from "../shared/types.js" */
/** @import { Sheet } from "./sheet.js" */

/** The answer whose further controls are shown. */
let expanded = { uid: "", index: -1 };

/**
 * @template T
 * @param {T[]} entries
 * @param {number} index
 * @param {Partial<T>} changes
 */
function changed(entries, index, changes) {
  return entries.map((entry, i) => (i === index ? { ...entry, ...changes } : entry));
}

/**
 * @param {Sheet} sheet
 * @param {string} key
 * @param {number} index
 */
function removeButton(sheet, key, index) {
  /** @type {{name: string}[]} */
  const entries = sheet.values[key];
  const remove = () => {
    expand(sheet, -1);
    sheet.set({ [key]: entries.filter((_, i) => i !== index) });
  };
  return sign("×", `Remove ${entries[index].name || "this one"}`, remove, { class: "sign remove" });
}

/**
 * @param {Sheet} sheet
 * @param {number} index
 */
function expand(sheet, index) {
  expanded = { uid: sheet.uid, index };
  redraw();
}

/**
 * @param {Sheet} sheet
 * @param {number} index
 */
function furtherControls(sheet, index) {
  /** @type {Answer[]} */
  const answers = sheet.values.answers;
  const mover = (/** @type {string} */ way, /** @type {number} */ to) => {
    const move = () => {
      const others = answers.filter((_, i) => i !== index);
      sheet.set({ answers: [...others.slice(0, to), answers[index], ...others.slice(to)] });
      expand(sheet, to);
      focusSoon(`answer-${way}`);
    };
    const disabled = to < 0 || to >= answers.length;
    return button(`Move ${way}`, move, { id: `answer-${way}`, class: "small", disabled, "data-repeats": true });
  };
  const setExact = (/** @type {boolean} */ exact) => sheet.set({ answers: changed(answers, index, { exact }) });
  return h(
    ".further",
    tick("Must be spelt exactly", answers[index].exact, setExact),
    mover("up", index - 1),
    mover("down", index + 1),
  );
}

/**
 * @param {Sheet} sheet
 * @param {Answer} answer
 * @param {number} index
 */
function answerRow(sheet, answer, index) {
  const isExpanded = expanded.uid === sheet.uid && expanded.index === index;
  const withChanges = (/** @type {Partial<Answer>} */ changes) => changed(sheet.values.answers, index, changes);
  const offers = aliasOffers(sheet, answer);
  const placeholder = index + answer.aliases.length + offers.length === 0 ? "+ another name" : "+";
  const next = index + 1 < sheet.values.answers.length ? `answer-${index + 1}` : "add-answers";
  return h(
    "li.entry",
    h("input.name", {
      id: `answer-${index}`,
      "aria-label": `Answer ${index + 1}`,
      onkeydown: (event) => isEnter(event) && focusSoon(next),
      ...bound(answer.name, (name) => sheet.type("answers", withChanges({ name }))),
    }),
    chips(
      answer.aliases,
      (aliases) => sheet.set({ answers: withChanges({ aliases }) }),
      { "aria-label": `Add an alias of ${answer.name}`, placeholder },
      [answer.exact && h("span.badge", "exact"), offers],
    ),
    sign("…", `More for ${answer.name}`, () => expand(sheet, isExpanded ? -1 : index), { "aria-expanded": isExpanded }),
    removeButton(sheet, "answers", index),
    isExpanded && furtherControls(sheet, index),
    remarksOn(sheet, "answers", index),
  );
}

/**
 * A box whose text becomes a new entry on Enter, or on leaving it.
 * @param {Sheet} sheet
 * @param {"answers" | "reject"} key
 * @param {string} placeholder
 */
function addBox(sheet, key, placeholder) {
  const add = (/** @type {{target: HTMLTextAreaElement}} */ { target: box }) => {
    const names = box.value.split("\n").filter((name) => name.trim());
    box.value = "";
    const entries = names.map((name) => (key === "answers" ? { name, aliases: [], exact: false } : { name, why: "" }));
    if (entries.length > 0) sheet.set({ [key]: [...sheet.values[key], ...entries] });
    queueMicrotask(() => box === document.activeElement && box.scrollIntoView({ block: "nearest" }));
  };
  const onpaste = (/** @type {ClipboardEvent} */ event) => {
    const [text, html] = ["text/plain", "text/html"].map((type) => event.clipboardData?.getData(type) ?? "");
    if (key !== "answers" || !isList(text)) return;
    event.preventDefault();
    openPaste(sheet, text, html);
  };
  const props = { id: `add-${key}`, rows: 1, placeholder, "aria-label": placeholder };
  return h("textarea.add", { ...props, onbeforeinput: inPlaceOfNewLine(add), onpaste, onblur: add });
}

/** @param {Sheet} sheet */
export function answersPanel(sheet) {
  /** @type {Answer[]} */
  const answers = sheet.values.answers;
  return h(
    "section.panel",
    { "data-field": "answers" },
    h(
      ".heading",
      h("h3", "Answers ", answers.length > 0 && h("span.count", answers.length)),
      button("Paste a list or table", () => openPaste(sheet, "", ""), { id: "paste", class: "small" }),
    ),
    answers.length > 0 && remarksOn(sheet, "answers"),
    cardOffers(sheet),
    answers.length > 0 && h(".columns", { "aria-hidden": true }, h("span", "On the card"), h("span", "Also counts")),
    h(
      "ol.entries",
      answers.map((answer, index) => answerRow(sheet, answer, index)),
    ),
    addBox(sheet, "answers", "Type an answer and press Enter, or paste a list"),
    answers.length === 0 && remarksOn(sheet, "answers"),
  );
}

/** @param {Sheet} sheet */
export function rejectList(sheet) {
  /** @type {Reject[]} */
  const rejects = sheet.values.reject;
  const box = (/** @type {"name" | "why"} */ part, /** @type {number} */ index, /** @type {string} */ label) =>
    h("input.name", {
      key: part,
      "aria-label": `${label} ${index + 1}`,
      placeholder: label,
      ...bound(rejects[index][part], (text) => sheet.type("reject", changed(rejects, index, { [part]: text }))),
    });
  const row = (/** @type {Reject} */ _, /** @type {number} */ index) =>
    h(
      "li.entry.reject",
      box("name", index, "Wrong answer"),
      box("why", index, "Why it is wrong"),
      removeButton(sheet, "reject", index),
      remarksOn(sheet, "reject", index),
    );
  return h(
    ".field",
    { key: "reject", "data-field": "reject" },
    h("span", "Known wrong answers"),
    h("ol.entries", rejects.map(row)),
    addBox(sheet, "reject", "Type a wrong answer and press Enter"),
    h("small", "These never count, however close they are to a right one."),
    remarksOn(sheet, "reject"),
  );
}
