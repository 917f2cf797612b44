// What comes up over the page: a passing notice, a question, or the rules.
/** @import { Child } from "../shared/common.js" */
import { h, redraw, redrawIn, say } from "../shared/common.js";
import { guarded, sentence } from "../shared/parts.js";

const NOTICE_MS = 5000;

let notice = { text: "", until: 0 };
/** @type {{title: string, content: () => Child} | undefined} */
let dialog;

/** @param {string} text */
export function tell(text) {
  notice = { text: sentence(text), until: performance.now() + NOTICE_MS };
  redraw();
}

/**
 * @param {string} title
 * @param {() => Child} content
 */
export function openDialog(title, content) {
  dialog = { title, content };
  redraw();
}

export function closeDialog() {
  dialog = undefined;
  redraw();
}

/**
 * Runs proceed, after asking the question if there is one.
 * @param {string | undefined} question
 * @param {string} label For the button that says yes.
 * @param {() => unknown} proceed
 */
export function ask(question, label, proceed) {
  if (!question) {
    proceed();
    return;
  }
  const agree = () => {
    closeDialog();
    proceed();
  };
  const no = h("button", { "data-do": "cancel", onclick: closeDialog }, say("cancel"));
  const yes = h("button.danger", { "data-do": "confirm", onclick: agree }, label);
  openDialog(question, () => [h("p", question), h(".row", no, yes)]);
}

function dialogView() {
  if (!dialog) return null;
  const props = {
    key: dialog.title,
    "aria-label": dialog.title,
    mounted: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
    onclose: closeDialog,
  };
  return h("dialog.panel", props, guarded(dialog.content));
}

export function overlays() {
  const left = notice.until - performance.now();
  if (left > 0) redrawIn(left);
  return [h(".notice", { role: "alert" }, left > 0 && h("p", notice.text)), dialogView()];
}
