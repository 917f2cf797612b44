// The bets of lists.
import { h, redraw } from "../shared/dom.js";
import { chip, money, who } from "../shared/parts.js";
import { amount } from "../shared/words.js";
import { move, moveButton, option } from "./act.js";
import { submits } from "./fields.js";

let chosen = {};

function raise(game, { do: action, min, max }) {
  const turn = [game.id, game.step].join();
  const within = (n) => Math.min(max, Math.max(min, Math.round(n) || min));
  const size = chosen.turn === turn ? chosen.size : min;
  const choose = (n) => {
    chosen = { turn, size: within(n) };
    redraw();
  };
  const step = (text, label, n) => h("button", { type: "button", "aria-label": label, disabled: within(n) === size, onclick: () => choose(n) }, text);
  return h("form.panel.raise", submits(() => move(game, { do: action, amount: size })),
    h(".row",
      step("−", "One less", size - 1),
      h("input", { type: "number", inputmode: "numeric", min, max, value: size, "aria-label": "Chips", oninput: (event) => choose(event.target.valueAsNumber) }),
      step("+", "One more", size + 1), step("+5", "Five more", size + 5), step("All", "All in", max)),
    h("button.gold.big", { "data-do": action }, `${action === "bet" ? "Bet" : "Raise to"} ${amount(size)}`, size === max && " (all in)"));
}

export function betting(game) {
  const more = option(game, "bet") ?? option(game, "raise");
  const call = option(game, "call");
  const mine = option(game, "fold");
  const last = game.log?.at(-1);
  return [
    h(".turn-line", { class: mine && "mine" },
      h("h2", { role: "status" }, mine ? "Your turn" : game.turn ? [who(game.turn), " to bet"] : "The others are writing", last && !game.timer && h("small", last.text)),
      h("p", h("small", "Pot"), money(game.pot))),
    mine && h(".row", { mounted: () => navigator.vibrate?.(80) },
      moveButton(game, { do: "fold" }, "Fold", { style: "big danger" }),
      moveButton(game, { do: "check" }, "Check", { style: "big mint" }),
      call && moveButton(game, { do: "call" }, `Call ${amount(call.min)}`, { style: "big mint" })),
    more && raise(game, more),
  ];
}

export function sideBet(game) {
  const backed = game.own.side_bet;
  const back = (player) => h("button.pick", { key: player, "data-do": "side-bet", "aria-pressed": player === backed, onclick: () => move(game, { do: "side-bet", player }) },
    chip(player), who(player), player === backed && h("b", "✓ Backed"));
  return h("section.panel",
    h("h2", "Fancy a side bet?"),
    h("p", "You folded, but you can stake 5 on who names the most."),
    option(game, "side-bet").players.map(back),
    h(".row", moveButton(game, { do: "withdraw" }, "Take it back"), moveButton(game, { do: "done" }, backed ? "Lock it in" : "No side bet", { style: "mint" })));
}
