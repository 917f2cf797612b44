// What stands beneath a field: its problems with their cures, and a change made elsewhere.

import { h } from "../../../common/files/dom.js";
import { sentence } from "../shared/parts.js";
import { button } from "./controls.js";

/** @import { Remark } from "../shared/types.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @param {Sheet} sheet
 * @param {Remark} remark
 */
function remarkView(sheet, { severity, message, cures }) {
  if (severity === "todo") return h("p.todo", message);
  const cureButton = (/** @type {{label: string, changes: object}} */ cure) =>
    button(cure.label, () => sheet.proof.isCurrent && sheet.set(cure.changes), { class: "small" });
  return h(".problem", { class: severity }, h("p", sentence(message)), cures && h(".buttons", cures.map(cureButton)));
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function inWords(value) {
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  if (typeof value === "boolean") return value ? "ticked" : "";
  if (typeof value !== "object" || !value) return String(value);
  if (!("name" in value)) return inWords(Object.entries(value).map((pair) => pair.join(" ")));
  const { name, ...rest } = value;
  const details = Object.values(rest).map(inWords).filter(Boolean);
  return details.length > 0 ? `${name} (${details.join("; ")})` : String(name);
}

/**
 * @param {Sheet} sheet
 * @param {string} key
 */
function conflictView(sheet, key) {
  return h(
    ".problem.error.conflict",
    { role: "alert" },
    h("p", "This was changed elsewhere while you typed, so yours is not saved yet. There it now says:"),
    h("blockquote", inWords(sheet.conflicts[key]) || "nothing"),
    h(
      ".buttons",
      button("Keep mine", () => sheet.settle(key, "mine"), { class: "small" }),
      button("Use theirs", () => sheet.settle(key, "theirs"), { class: "small" }),
    ),
  );
}

/**
 * @param {Sheet} sheet
 * @param {string} key
 * @param {number} [index] That of an entry, for what is about it alone.
 */
export function remarksOn(sheet, key, index = -1) {
  const remarks = sheet.proof.remarks.filter((remark) => remark.key === key && remark.index === index);
  const hasConflict = index < 0 && key in sheet.conflicts;
  if (remarks.length === 0 && !hasConflict) return null;
  return h(
    ".remarks",
    hasConflict && conflictView(sheet, key),
    remarks.map((remark) => remarkView(sheet, remark)),
  );
}
