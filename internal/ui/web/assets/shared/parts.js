// Small pieces that the phone and the big screen both draw.
import { h } from "./dom.js";
import { link } from "./link.js";
import { amount } from "./words.js";

const segmenter = Intl.Segmenter && new Intl.Segmenter();
const letters = (text) => (segmenter ? [...segmenter.segment(text)].map((s) => s.segment) : [...text]);

// The shortest mark that no other player has, since colour alone must not tell them apart.
function initials(name, names) {
  const first = (n) => letters(n)[0].toUpperCase();
  const two = (n) => first(n) + (n.includes(" ") ? first(n.split(" ").at(-1) || n) : (letters(n)[1] ?? ""));
  const mark = [first, two].find((of) => !names.some((other) => other !== name && of(other) === of(name)));
  return mark ? mark(name) : first(name) + (names.indexOf(name) + 1);
}

/** A player's poker chip. Pass labelled where the name does not stand beside it. */
export function chip(name, labelled = false) {
  const { game, next } = link.state;
  const names = game ? game.seats.map((seat) => seat.name) : next.players;
  const seat = names.indexOf(name);
  const mark = seat < 0 ? letters(name)[0].toUpperCase() : initials(name, names);
  const label = labelled ? { role: "img", "aria-label": name } : { "aria-hidden": true };
  return h("span.chip", { ...label, class: [seat >= 0 && `seat-${seat}`, letters(mark).length > 1 && "pair"] }, h("b", mark));
}

export const who = (name) => h("bdi.name", name);
export const money = (n) => h("span.money", amount(n));
export const logo = () => h(".logo", h("img", { src: "/assets/icon.svg", alt: "" }), h("span", "ante", h("em", "deck")));
export const qr = (url) => h("img.qr", { src: `/assets/qr.png?${encodeURIComponent(url)}`, alt: `QR code for ${url}` });

export const payoutsOf = (game, name) => game.reveal.payouts.filter((payout) => payout.player === name);
export const total = (payouts) => payouts.reduce((sum, payout) => sum + payout.amount, 0);

/** The seats from first to last, each with its place and its index in the ledger. */
export function standings(game) {
  // What is in the pot still counts, or the places would jump with every bet.
  const merit = (seat) => (seat.removed ? -1 : seat.chips + seat.in_pot + (game.winners?.includes(seat.name) ? 0.5 : 0));
  return game.seats
    .map((seat, index) => ({ ...seat, index, place: 1 + game.seats.filter((other) => merit(other) > merit(seat)).length }))
    .sort((a, b) => a.place - b.place);
}

/** What is wrong with the link or the game, if anything. */
export function trouble() {
  const text = link.lost ? "Reconnecting… Nothing is lost." : link.state?.game?.problem;
  return text && h("p.trouble", { role: "alert" }, text);
}
