// The row of players along the foot of the big screen.
import { h } from "../shared/dom.js";
import { chip, money, payoutsOf, standings, total, who } from "../shared/parts.js";
import { after, beats } from "../shared/time.js";
import { doing, ordinal, signed } from "../shared/words.js";
import { scoreSoFar } from "./answers.js";

function plate(state, seat) {
  const { game } = state;
  const { paid = 0, place } = seat;
  const { text, tone } = doing(state, seat);
  const board = game.reveal?.boards?.find((b) => b.player === seat.name);
  return h("li.plate", { key: seat.name, class: [tone, paid > 0 && "paid"] },
    paid !== 0 && h("b.payout", { class: paid < 0 && "loss" }, signed(paid)),
    !game.reveal && game.dealer === seat.name && h("b.dealer", "Dealer"),
    h(".whose", chip(seat.name), h(".fit", who(seat.name))),
    h(".stack.fit", money(seat.chips), place && h("small", ordinal(place))),
    board ? h("p.score", h("b", scoreSoFar(game, board)), " right") : h("p.status", { class: tone }, text));
}

export function rail(state) {
  const { game } = state;
  // Once a reveal has ended, the seats are shown as its payouts will leave them.
  const withPayout = (seat) => {
    const paid = total(payoutsOf(game, seat.name));
    return { ...seat, paid, chips: seat.chips + paid, in_pot: 0 };
  };
  const seats = game.reveal && after(beats(game).result) ? game.seats.map(withPayout) : game.seats;
  const ranked = standings({ seats }).sort((a, b) => a.index - b.index);
  const level = ranked.every((seat) => seat.place === 1);
  return h("ul.rail", ranked.map((seat) => plate(state, { ...seat, place: !level && seat.place })));
}
