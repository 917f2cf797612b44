// Turns a pasted list or table into answers, which are shown before they are kept.

import { h, redraw } from "../../../common/files/dom.js";
import { closeDialog, counted, dialog, sentence } from "../shared/parts.js";
import { asRefusal, post } from "../shared/server.js";
import { bound, focusSoon, options, tick } from "./controls.js";
import { showDialog } from "./desk.js";

/** @import { Answer } from "../shared/types.js" */
/** @import { Sheet } from "./sheet.js" */

const NO_COLUMN = -1;

/**
 * One name may hold a comma, so it takes two to make a list of one line.
 * @param {string} text
 */
export function isList(text) {
  return /[\n\t]|[,;].*[,;]/.test(text.trim());
}

/**
 * @param {Sheet} sheet
 * @param {string} text
 * @param {string} html
 */
export function openPaste(sheet, text, html) {
  const paste = new Paste(sheet);
  paste.read(text, html).then(() => text && focusSoon("keep-pasted"));
  showDialog(() => paste.view());
}

class Paste {
  text = "";
  trouble = "";
  isReading = false;
  /** @type {string[][]} */
  rows = [];
  hasHeader = false;
  column = 0;
  aliasColumn = NO_COLUMN;
  /** Whether to keep a row, where the author has said. @type {Map<number, boolean>} */
  ticks = new Map();

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
  }

  /**
   * @param {string} text
   * @param {string} html
   */
  async read(text, html) {
    this.change({ text, isReading: true });
    const pasted = await post("paste", { text, html }).catch((error) => ({ trouble: asRefusal(error).message }));
    if (text !== this.text) return;
    /** @type {string[][]} */
    const rows = pasted.rows ?? [];
    // A table often begins with a column of ranks or years, or one of flags that have no text.
    const holdsNames = (/** @type {string} */ _, /** @type {number} */ column) =>
      2 * rows.filter((row) => /\p{L}/u.test(row[column])).length > rows.length;
    const column = Math.max(0, rows[0]?.findIndex(holdsNames) ?? 0);
    this.change({ rows, column, aliasColumn: NO_COLUMN, hasHeader: pasted.header, ticks: new Map() });
    this.change({ trouble: pasted.trouble ?? "", isReading: false });
  }

  /** @param {Partial<Paste>} changes */
  change(changes) {
    Object.assign(this, changes);
    redraw();
  }

  /** Gives each row that has an answer. One that repeats another starts without its tick. */
  candidates() {
    const seen = new Set(this.sheet.values.answers.map((/** @type {Answer} */ one) => one.name.trim().toLowerCase()));
    return this.rows.flatMap((row, index) => {
      const name = row[this.column];
      if (!name || (index === 0 && this.hasHeader)) return [];
      const isRepeat = seen.has(name.toLowerCase());
      seen.add(name.toLowerCase());
      const others = (row[this.aliasColumn] ?? "").split(/[,;|\n]| \/ /).map((alias) => alias.trim());
      const aliases = [...new Set(others)].filter((alias) => /[\p{L}\p{N}]/u.test(alias) && alias !== name);
      const isKept = this.ticks.get(index) ?? !isRepeat;
      return [{ index, isRepeat, isKept, answer: { name, aliases, exact: false } }];
    });
  }

  columnChoices() {
    const titleOf = (/** @type {string} */ first, /** @type {number} */ column) =>
      this.hasHeader && first ? first : `Column ${column + 1} (${this.rows.find((row) => row[column])?.[column]}…)`;
    const titles = Object.fromEntries(this.rows[0].map((first, column) => [column, titleOf(first, column)]));
    const choice = (/** @type {"column" | "aliasColumn"} */ key, /** @type {string} */ label) =>
      h(
        "label.field",
        h("span", label),
        h(
          "select",
          { id: `paste-${key}`, ...bound(String(this[key]), (at) => this.change({ [key]: Number(at) })) },
          key === "aliasColumn" && h("option", { value: NO_COLUMN }, "None"),
          options(titles),
        ),
      );
    return h(".pair", choice("column", "Column of answers"), choice("aliasColumn", "Column of aliases"));
  }

  view() {
    const candidates = this.candidates();
    const kept = candidates.filter((one) => one.isKept).map((one) => one.answer);
    const keep = (/** @type {Event} */ event) => {
      this.sheet.set({ answers: [...this.sheet.values.answers, ...kept] });
      closeDialog(event);
      requestAnimationFrame(() => document.querySelector("[data-field=answers]")?.scrollIntoView({ block: "nearest" }));
    };
    const item = (/** @type {typeof candidates[0]} */ { index, isRepeat, isKept, answer }) =>
      h(
        "li",
        tick(answer.name, isKept, (isTicked) => this.change({ ticks: this.ticks.set(index, isTicked) })),
        answer.aliases.length > 0 && h("small", answer.aliases.join(", ")),
        isRepeat && h("small", "already there"),
      );
    const onpaste = (/** @type {ClipboardEvent} */ event) => {
      const [text, html] = ["text/plain", "text/html"].map((type) => event.clipboardData?.getData(type) ?? "");
      if (this.text.trim()) return;
      event.preventDefault();
      this.read(text, html);
    };
    const box = h("textarea", { id: "pasted", rows: 3, onpaste, ...bound(this.text, (text) => this.read(text, "")) });
    const disabled = kept.length === 0 || this.isReading;
    return dialog(
      { id: "paste-dialog", label: "Paste answers", onclose: () => showDialog(null) },
      h("h2", "Paste answers"),
      h("label.field", h("span", "A list, or a table from a web page or a spreadsheet"), box),
      this.trouble && h("p.problem.error", { role: "alert" }, sentence(this.trouble)),
      this.rows[0]?.length > 1 && this.columnChoices(),
      this.rows.length > 1 &&
        tick("The first row is a heading", this.hasHeader, (is) => this.change({ hasHeader: is })),
      candidates.length > 0 && h("ul.candidates", { "aria-label": "Answers to add" }, candidates.map(item)),
      h(
        ".buttons.end",
        h("button", { type: "button", onclick: closeDialog }, "Cancel"),
        h(
          "button.gold",
          { id: "keep-pasted", type: "button", disabled, onclick: keep },
          `Add ${counted(kept.length, "answer")}`,
        ),
      ),
    );
  }
}
