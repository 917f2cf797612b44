// The host's review of the judge's verdicts, before the pot is paid. Each part of an entry has its own.
/** @import { Board, Call, Game, Move } from "../shared/state.js" */
import { move } from "../phone/act.js";
import { field, submits } from "../phone/fields.js";
import { closeDialog, openDialog } from "../phone/overlays.js";
import { boardSummary, callLine } from "../phone/result.js";
import { h, say } from "../shared/common.js";
import { chip, who } from "../shared/parts.js";

/**
 * Asks which answer an entry stands for, so that it cannot count twice.
 * @param {Game} game
 * @param {Board} board
 * @param {string} input
 * @param {{label: string, move: Move}} overrule
 */
function askWhichAnswer(game, board, input, overrule) {
  const allow = () => {
    move(game, { ...overrule.move, answer: field("answer").value });
    closeDialog();
  };
  const title = say("review.count-as", input);
  const options = board.unscored?.map((answer) => h("option", { value: answer }, answer));
  const menu = h("select", { name: "answer" }, h("option", { value: "" }, say("review.lacking")), options);
  const cancel = h("button", { type: "button", onclick: closeDialog }, say("cancel"));
  const buttons = h(".row", cancel, h("button.mint", { "data-do": "confirm" }, overrule.label));
  openDialog(title, () => h("form.stack", submits(allow), h("label", title, menu), buttons));
}

/**
 * @param {Game} game
 * @param {Board} board
 * @param {Call[]} calls
 */
function callList(game, board, calls) {
  const lines = calls.map((call) => {
    const { overrule, input } = call;
    if (!overrule) return callLine(call);
    const onclick = overrule.ask_answer
      ? () => askWhichAnswer(game, board, input, overrule)
      : () => move(game, overrule.move);
    const props = { "data-do": "overrule", "aria-label": `${overrule.label}: ${input}`, onclick };
    return callLine(call, h("button", props, overrule.label));
  });
  return h("ul", lines);
}

/** @param {Game} game */
export function closeCalls(game) {
  const { reveal } = game.story;
  if (!reveal?.close_calls) return null;
  const boards = reveal.boards.map((board) => {
    const close = board.calls.filter((call) => call.close);
    return close.length > 0 && [h("h3", chip(board.player), who(board.player)), callList(game, board, close)];
  });
  return h("details.panel.close-calls", h("summary", reveal.close_calls), boards);
}

/** @param {Game} game */
export function review(game) {
  const boards = game.story.reveal?.boards ?? [];
  const rows = boards.map((board) => {
    const props = { key: board.player, "data-board": board.player };
    return h("details.person", props, boardSummary(board), callList(game, board, board.calls));
  });
  return rows.length > 0 && h("section.panel.review", h("h2", say("review")), h("div", rows));
}
