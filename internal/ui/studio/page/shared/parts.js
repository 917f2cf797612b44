// Small pieces of both pages.

import { h } from "../../../common/files/dom.js";

/** @import { Child } from "../../../common/files/dom.js" */
/** @import { Problem } from "./types.js" */

const MOST_PROBLEMS = 50;

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/**
 * Shows one of antedeck's messages, which have what the author typed between backticks.
 * @param {string} message
 */
export function sentence(message) {
  const capitalised = message.charAt(0).toUpperCase() + message.slice(1);
  const ended = /[.?]$/.test(capitalised) ? capitalised : `${capitalised}.`;
  return ended.split("`").map((part, i) => (i % 2 ? h("code", part) : part));
}

/**
 * @param {Problem[] | null} problems
 * @param {(problem: Problem) => Child} [more] Gives what goes under a problem.
 */
export function problemList(problems, more) {
  if (!problems?.length) return null;
  const left = problems.length - MOST_PROBLEMS;
  const item = (/** @type {Problem} */ problem) =>
    h(
      "li.problem",
      { class: problem.severity },
      h("p", h("b", problem.severity), " ", sentence(problem.message)),
      h("small", `${problem.where} · ${problem.rule}`),
      problem.source && h("pre", problem.source),
      more?.(problem),
    );
  return h(
    "ul.problems",
    problems.slice(0, MOST_PROBLEMS).map(item),
    left > 0 && h("li", `and ${left} more; antedeck check lists them all`),
  );
}

export function logo() {
  return h("p.logo", h("img", { src: "/common/files/icon.svg", alt: "" }), h("span", "ante", h("em", "deck")));
}

/**
 * Closes the dialog that an event happened in.
 * @param {Event} event
 */
export function closeDialog(event) {
  /** @type {Element} */ (event.target).closest("dialog")?.close();
}

/**
 * A dialog that is open for as long as it is drawn.
 * @param {{id: string, label: string, onclose: () => void}} about
 * @param {Child[]} children
 */
export function dialog({ id, label, onclose }, ...children) {
  const mounted = (/** @type {HTMLDialogElement} */ element) => queueMicrotask(() => element.showModal());
  return h("dialog", { id, key: id, "aria-label": label, onclose, mounted }, children);
}
