// A phone during a game: the card, the moves that the server offers, and the table.
import { h } from "../shared/dom.js";
import { chip, money, standings, who } from "../shared/parts.js";
import { PHASES, doing, list, ordinal, wins } from "../shared/words.js";
import { moveButton, option, roomButton } from "./act.js";
import { betting, sideBet } from "./betting.js";
import { board, ownBoard } from "./board.js";
import { guess } from "./guess.js";
import { result } from "./result.js";
import { wager, mat } from "./wager.js";

function card({ game, you }) {
  const { category, prompt, count } = game.card;
  const back = h("section.card.back", h("p.category", "The category is"), h("h1", category));
  if (!prompt) return back;
  // A host who types for the dealer may be betting against them.
  if (game.phase === "first-betting" && game.viewer.seat !== you.name) {
    return [back, h("details.panel.peek", h("summary", `For ${game.viewer.seat} only: the subject`), h("h2", `${prompt} (${count})`))];
  }
  return h("section.card",
    h("p.category", category),
    h("h1", prompt, count && ` (${count})`),
    game.phase === "first-betting" && h("p.secret", "You deal, so only you can see this."));
}

function done(game) {
  const { board: entries, guess: guessed, side_bet: backed } = game.own;
  return [
    h("section.panel.centred",
      h("h2", "✓ Locked in"),
      guessed && game.phase === "guess" && h("p.code", guessed),
      backed && h("p", "You are backing ", who(backed), "."),
      game.waiting && h("p", `Waiting for ${list(game.waiting)}.`),
      moveButton(game, { do: "not-done" }, "Change it")),
    ownBoard(entries),
    game.mat && mat(game, game.own.slots),
  ];
}

function moves(game) {
  if (game.reveal) return result(game);
  if (option(game, "not-done")) return done(game);
  if (option(game, "write")) return board(game);
  if (option(game, "side-bet")) return sideBet(game);
  if (option(game, "guess")) return guess(game);
  if (option(game, "wager")) return wager(game);
  return [game.game === "lists" && betting(game), ownBoard(game.own.board), game.mat && mat(game)];
}

function seats(state) {
  const { game } = state;
  const over = game.phase === "over";
  return h("ul.seats.panel", { "aria-label": "Players" }, (over ? standings(game) : game.seats).map((seat) => {
    const { text, tone } = doing(state, seat);
    return h("li", { key: seat.name },
      over && h("b.place", ordinal(seat.place)), chip(seat.name), who(seat.name),
      !over && text && h("span.status", { class: tone }, text), money(seat.chips));
  }));
}

function ending(game) {
  const own = standings(game).find((seat) => seat.name === game.viewer.seat);
  const won = game.winners.includes(own?.name);
  return h("section.card.centred.ending", { class: won && "won" },
    h(".crowned", game.winners.map((name) => chip(name))),
    h("h1", won && game.winners.length === 1 ? "You win!" : `${wins(game.winners)}!`),
    own && !won && h("p", `You came ${ordinal(own.place)}.`));
}

function banner(game) {
  const away = game.seats.some((seat) => seat.name === game.viewer.seat && seat.absent);
  if (away) return h("section.panel.warning", h("h2", "You are marked as away"), moveButton(game, { do: "back", player: game.viewer.seat }, "I’m back", { style: "gold big" }));
  const stage = game.paused ? "Paused" : game.timer?.held ? "The timer starts soon" : PHASES[game.phase];
  return h("p.phase", { role: "status", class: game.paused && "paused" }, `Round ${game.round} of ${game.settings.rounds} · `, h("b", stage));
}

export function playing(state) {
  const { game, you, host } = state;
  const watching = you.name && !game.viewer.seat && !host && [
    h("p.aside", "You are watching, and in line for the next game."),
    roomButton({ do: "leave" }, "Leave", { style: "quiet" }),
  ];
  if (game.phase === "over") return [ending(game), seats(state), watching];
  // The key gives each card and each seat fields of their own.
  return [h(".round", { key: [game.id, game.ledger.length, game.viewer.seat] }, banner(game), card(state), moves(game)), seats(state), watching];
}
