// The row of seats along the foot of the big screen.
/** @import { Game, Seat, State } from "../shared/state.js" */
import { h, say } from "../shared/common.js";
import { chip, lastActor, net, seatStatus, stack, who } from "../shared/parts.js";
import { seatsToShow } from "../shared/time.js";

/**
 * Under the stack: at a reveal its score, and otherwise what the seat is doing, and which member did it.
 * @param {State} state
 * @param {Game} game
 * @param {Seat} seat
 */
function caption(state, game, seat) {
  const board = seat.net && game.story.reveal?.boards.find((each) => each.player === seat.name);
  if (board) return h("p.caption.fit", h("b.tally", board.tally));
  const actor = lastActor(state, seat);
  return h("p.caption.fit", seatStatus(state, seat), actor && h("small", actor));
}

/**
 * @param {State} state
 * @param {Game} game
 * @param {Seat} seat
 */
function plate(state, game, seat) {
  const hasGained = seat.net && seat.net.value > 0;
  return h(
    "li.plate",
    { key: seat.name, class: [seat.tone, hasGained && "paid"] },
    seat.net && seat.net.value !== 0 && net(seat.net),
    !game.story.reveal && seat.dealer && h("b.dealer", say("dealer")),
    h(".whose", chip(seat.name), h(".fit", who(seat.name))),
    h(".stack.fit", stack(seat), seat.place && h("small", seat.place)),
    caption(state, game, seat),
  );
}

/**
 * @param {State} state
 * @param {Game} game
 */
export function rail(state, game) {
  const plates = seatsToShow(game).map((seat) => plate(state, game, seat));
  return h("ul.rail", { "aria-label": game.story.wealth }, plates);
}
