// Tables of places: the night's, and those of a game that has been left.
/** @import { State } from "./state.js" */
import { amount, h, say } from "./common.js";
import { who } from "./parts.js";

/**
 * @param {{name: string, rank: number, place: string}} standing
 * @param {string} score
 * @param {boolean} isOwn
 */
function row({ name, rank, place }, score, isOwn) {
  const props = { key: name, class: [rank === 1 && "first", isOwn && "own"] };
  return h("li", props, h("b.place", place), who(name), h("b.score", score));
}

/** @param {State} state */
export function nightStandings({ night, you }) {
  const rows = night.standings.map((each) => row(each, say("night.points", each.points), each.name === you.name));
  return h("ol.standings.night", rows);
}

/** @param {State} state */
export function lastGameStandings({ last_game: game, you }) {
  const rows = game?.seats.map((seat) => row(seat, amount(seat.chips), seat.name === (you.team || you.name)));
  return h("ol.standings.last-game", rows);
}

/** @param {State} state */
export function lastGameTitle({ last_game: game }) {
  return game?.finished ? say("last-game") : say("last-game.ended-early");
}
