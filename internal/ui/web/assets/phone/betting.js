// The bets of lists. Every size and price is one that the story offers.
/** @import { Action, Choice, Game } from "../shared/state.js" */
import { h, redraw, say } from "../shared/common.js";
import { chip } from "../shared/parts.js";
import { explainedButton, move, offered } from "./act.js";
import { post, unsent } from "./outbox.js";
import { ask } from "./overlays.js";
import { author, isLockedIn, isOpen, lockButton, lockedIn, sentMark } from "./secrets.js";

const NEWS_LINES = 3;

/** The size that is picked, by its place among the choices of one turn. */
let picked = { turn: "", index: 0 };

/**
 * @param {Game} game
 * @param {Action} action A bet or raise.
 */
function sizer(game, { do: name, choices = [] }) {
  const turn = [game.id, game.step, game.viewer.seat].join();
  const index = picked.turn === turn ? picked.index : 0;
  const choice = choices[index];
  if (!choice) return null;
  /** @param {number} to */
  const pick = (to) => ({
    disabled: !choices[to],
    "data-repeats": true,
    onclick() {
      picked = { turn, index: to };
      redraw();
    },
  });
  const quick = choices.map(({ quick: label }, at) => {
    return label && h("button.pick", { ...pick(at), "aria-pressed": at === index }, label);
  });
  const bet = () => ask(choice.confirm, choice.label, () => move(game, { do: name, amount: choice.amount }));
  return h(
    "section.panel.raise",
    h(".row.sizes", quick),
    h(
      ".row",
      h("button.step", { ...pick(index - 1), "data-do": "less", "aria-label": say("bet.less") }, "−"),
      h("button.gold.big", { "data-do": name, onclick: bet }, choice.label),
      h("button.step", { ...pick(index + 1), "data-do": "more", "aria-label": say("bet.more") }, "+"),
    ),
    h("p.aside", { role: "status" }, choice.help),
  );
}

/** @param {Game} game */
export function betting(game) {
  const { story } = game;
  const more = offered(game, "bet") ?? offered(game, "raise");
  const news = story.news.slice(-NEWS_LINES).map((line) => h("small", line));
  return [
    h(
      ".turn-line",
      { class: story.yours && "mine" },
      h("div", { role: "status" }, h("h2", story.status), news),
      story.pot && h("p", h("small", say("pot")), h("span.money", story.pot.text)),
    ),
    h(
      ".row.calls",
      explainedButton(game, { do: "fold" }, "big danger"),
      explainedButton(game, { do: "check" }, "big mint"),
      explainedButton(game, { do: "call" }, "big mint"),
    ),
    more && sizer(game, more),
    h("p.aside", story.help),
  ];
}

/**
 * @param {Game} game
 * @param {Choice} choice
 */
function backButton(game, { player = "", label, chosen = false }) {
  const isOnItsWay = unsent(game).some((item) => item.move.player === player);
  const onclick = () => post(game, { subject: "side-bet", move: { do: "side-bet", player }, label });
  const props = { key: player, "data-do": "side-bet", "aria-pressed": chosen, disabled: !isOpen(game), onclick };
  return h("button.pick", props, chip(player), h("span.name", label), (isOnItsWay || chosen) && sentMark(!isOnItsWay));
}

/** @param {Game} game */
export function sideBet(game) {
  if (isLockedIn(game)) return lockedIn(game);
  const action = offered(game, "side-bet");
  const { own, help } = game.story;
  if (!action) return h("section.panel.side-bet", h("h2", say("side-bet")), h("p", own?.summary || help));
  const withdrawal = offered(game, "withdraw");
  const withdraw = () => post(game, { subject: "side-bet", move: { do: "withdraw" }, label: withdrawal?.label });
  return h(
    "section.panel.side-bet",
    h("h2", say("side-bet")),
    h("p", action.help, author(game)),
    action.choices?.map((choice) => backButton(game, choice)),
    h(
      ".row",
      withdrawal && h("button", { "data-do": "withdraw", onclick: withdraw }, withdrawal.label),
      lockButton(game, "mint"),
    ),
  );
}
