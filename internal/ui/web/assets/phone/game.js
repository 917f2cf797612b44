// A phone during a game: the card, the moves that the server offers, and the table.
/** @import { Card, Game, Seat, State } from "../shared/state.js" */
import { h, list, say } from "../shared/common.js";
import { link } from "../shared/link.js";
import {
  categoryColor,
  chip,
  guarded,
  lastActor,
  membersOf,
  net,
  picture,
  seatStatus,
  stack,
  who,
} from "../shared/parts.js";
import { goesOnIn, seatsToShow } from "../shared/time.js";
import { moveButton } from "./act.js";
import { betting, sideBet } from "./betting.js";
import { board, sentBoard } from "./board.js";
import { guess } from "./guess.js";
import { closeDialog, openDialog } from "./overlays.js";
import { finale, result } from "./result.js";
import { belongs } from "./secrets.js";
import { mat, wager } from "./wager.js";

/** @param {Game} game */
function zoomablePicture(game) {
  const close = h("button", { "data-do": "close", onclick: closeDialog }, say("close"));
  const onclick = () => openDialog(say("picture"), () => [picture(game), close]);
  return h("button.zoom", { "aria-label": say("picture.enlarge"), onclick }, picture(game));
}

/**
 * @param {Game} game
 * @param {Card} card
 */
function cardFace(game, { category, prompt, detail, secret }) {
  return h(
    "section.card.face",
    { vars: categoryColor(game) },
    h("p.category", category),
    h("h1", prompt),
    game.picture && zoomablePicture(game),
    detail && h("p.detail", detail),
    secret && h("p.secret", secret),
  );
}

/** @param {Game} game */
function card(game) {
  const shown = game.story.card;
  if (!shown) return null;
  const back = h(
    "section.card.back",
    { vars: categoryColor(game) },
    h("p.category", say("category-is")),
    h("h1", shown.category),
    !shown.prompt && h("p.secret", shown.secret),
  );
  if (!shown.prompt) return back;
  // A host who types for the dealer may be betting against them.
  const isAnothers = shown.private && link.keys.for;
  if (!isAnothers) return cardFace(game, shown);
  return [back, h("details.panel.peek", h("summary", say("peek", link.keys.for)), cardFace(game, shown))];
}

/** @param {Game} game */
function moves(game) {
  if (game.story.reveal) return result(game);
  if (belongs(game, "write")) return board(game);
  if (belongs(game, "side-bet")) return sideBet(game);
  if (belongs(game, "guess")) return guess(game);
  if (belongs(game, "wager")) return wager(game);
  return [betting(game), sentBoard(game), mat(game)];
}

/**
 * @param {State} state
 * @param {Seat} seat
 */
function seatRow(state, seat) {
  const actor = lastActor(state, seat);
  const notes = [seat.dealer && say("dealer"), actor && say("last-move-by", actor)];
  return h(
    "li",
    { key: seat.name },
    chip(seat.name),
    h(".whose", who(seat.name), h("small", notes.filter(Boolean).join(" · "))),
    seat.net ? net(seat.net) : seatStatus(state, seat),
    stack(seat),
  );
}

/**
 * @param {State} state
 * @param {Game} game
 */
function table(state, game) {
  const rows = seatsToShow(game).map((seat) => seatRow(state, seat));
  const team = membersOf(state, game.viewer.seat);
  return h(
    "section.panel.table",
    h("ul.seats", { "aria-label": game.story.wealth }, rows),
    team.length > 1 && h("p.aside", say("team.yours", list(team))),
    h("p.aside", game.story.aim),
  );
}

/** @param {Game} game */
function banner(game) {
  const { story, viewer } = game;
  const comeBack = viewer.seat && moveButton(game, { do: "back", player: viewer.seat }, "gold big");
  const title = game.paused ? say("paused") : story.phase;
  // The betting line tells the status and the news itself.
  const isSecretPhase = ["write", "side-bet", "guess", "wager"].some((name) => belongs(game, name));
  const isWorthTelling = isSecretPhase && (!game.open || !story.yours);
  return [
    h(
      "p.phase",
      { role: "status", class: game.paused && "paused" },
      `${story.round} · `,
      h("b", title),
      goesOnIn(game),
    ),
    comeBack && h("section.panel.warning", h("h2", say("away")), comeBack),
    isSecretPhase && game.game === "numbers" && story.news.length > 0 && h("p.aside.news", story.news.join(" ")),
    isWorthTelling && h("p.aside.waiting", { role: "status" }, story.status),
  ];
}

/**
 * @param {State} state
 * @param {Game} game
 */
export function playing(state, game) {
  const { ending } = game.story;
  if (ending) return finale(ending);
  // The key gives each card and each seat fields of their own.
  const key = [game.id, game.ledger.length, game.viewer.seat].join();
  const parts = [banner, card, moves].map((part) => guarded(() => part(game)));
  return [h(".round", { key, "data-scope": game.scope }, parts), guarded(() => table(state, game))];
}
