// What buttons do: make a move or change the room, and say so when it fails.
import { h, redraw, redrawIn } from "../shared/dom.js";
import { sentence } from "../shared/words.js";
import { flush } from "./draft.js";
import { post, stamped } from "./send.js";

// The second tap of a double tap may land on whatever button has taken the first one's place.
const DOUBLE_TAP_MS = 350;
const NOTICE_MS = 5000;
const STALE = 409;

let busy = false;
let notice = { until: 0 };
let question;

export const isBusy = () => busy;
export const option = (game, action) => game.legal.find((legal) => legal.do === action);

export function tell(text) {
  notice = { text: sentence(text), until: performance.now() + NOTICE_MS };
  redraw();
}

/** Runs work, unless the last tap is still being dealt with. */
export async function once(work) {
  if (busy) return;
  busy = true;
  redraw();
  await Promise.allSettled([work(), new Promise((resume) => setTimeout(resume, DOUBLE_TAP_MS))]);
  busy = false;
  redraw();
}

function report({ status, body }) {
  if (status !== 200 && status !== STALE) tell(body.error);
}

/** Makes a move on the game as it was shown, once what was typed has been sent. */
export function move(game, fields) {
  return once(async () => {
    if ((await flush()) || fields.do !== "done") report(await post("/api/move", () => stamped(game, fields)));
  });
}

/** Sends a command to the room. A function is called for it when its turn comes. */
export async function command(fields) {
  const answer = await post("/api/room", () => (typeof fields === "function" ? fields() : fields));
  report(answer);
  return answer;
}

/** A button for a move, or nothing if that move is not legal now. */
export function moveButton(game, fields, label, { style = "", confirm } = {}) {
  const legal = option(game, fields.do);
  if (!legal || (fields.player && !legal.players.includes(fields.player))) return null;
  const make = () => move(game, fields);
  return h("button", { key: fields.do, type: "button", class: style, "data-do": fields.do, onclick: confirm ? () => ask(confirm, label, make) : make }, label);
}

export function roomButton(fields, label, { style = "", confirm, disabled } = {}) {
  const send = () => once(() => command(fields));
  return h("button", { key: fields.do, type: "button", class: style, disabled, "data-do": fields.do, onclick: confirm ? () => ask(confirm, label, send) : send }, label);
}

function ask(text, label, proceed) {
  if (!busy) question = { text, label, proceed };
  redraw();
}

function dialog({ text, label, proceed }) {
  const close = () => {
    question = null;
    redraw();
  };
  return h("dialog.panel", { mounted: (element) => element.showModal(), onclose: close, "aria-label": text },
    h("p", text),
    h(".row", h("button", { onclick: close }, "Cancel"), h("button.danger", { onclick: () => { proceed(); close(); } }, label)));
}

/** The notice and the question that are up, if any. */
export function overlays() {
  const left = notice.until - performance.now();
  if (left > 0) redrawIn(left);
  return [h(".notice", { role: "alert" }, left > 0 && h("p", notice.text)), question && dialog(question)];
}
