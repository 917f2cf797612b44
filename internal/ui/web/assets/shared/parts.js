// Small pieces that the phone and the big screen both draw.
/** @import { Child } from "./common.js" */
/** @import { Amount, Game, GameKind, Seat, State } from "./state.js" */
import { h, onCream, say } from "./common.js";
import { link } from "./link.js";

const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** @param {string} text */
function lettersOf(text) {
  if (!segmenter) return [...text];
  return [...segmenter.segment(text)].map(({ segment }) => segment);
}

/** @param {string} name */
function oneLetter(name) {
  return (lettersOf(name)[0] ?? "").toUpperCase();
}

/** @param {string} name */
function twoLetters(name) {
  const words = name.split(" ");
  const second = words.length > 1 ? oneLetter(words[words.length - 1]) : lettersOf(name)[1];
  return oneLetter(name) + (second ?? "");
}

/**
 * The shortest mark that no other seat has, since colour alone must not tell them apart.
 * @param {string} name
 * @param {string[]} names
 */
function initials(name, names) {
  const others = names.filter((other) => other !== name);
  for (const markOf of [oneLetter, twoLetters]) {
    if (!others.map(markOf).includes(markOf(name))) return markOf(name);
  }
  return oneLetter(name) + (names.indexOf(name) + 1);
}

/**
 * A seat's poker chip.
 * @param {string} name
 * @param {string} [label] For where the name does not stand beside it.
 */
export function chip(name, label) {
  const seats = link.state?.game?.story.seats?.map((seat) => seat.name) ?? link.state?.next.players ?? [];
  const place = seats.indexOf(name);
  const mark = place < 0 ? oneLetter(name) : initials(name, seats);
  const role = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  const classes = [place >= 0 && `seat-${place}`, lettersOf(mark).length > 1 && "pair"];
  return h("span.chip", { ...role, class: classes }, h("b", mark));
}

/** @param {string} name */
export function who(name) {
  return h("bdi.name", name);
}

/** @param {Seat} seat */
export function stack(seat) {
  return h("span.money", { "data-stack": seat.name }, seat.stack.text);
}

/**
 * A gain or a loss.
 * @param {Amount} amount
 */
export function net({ value, text }) {
  return h("b.net", { class: [value > 0 && "gain", value < 0 && "loss"] }, text);
}

/**
 * A seat's status, or that the table is waiting for phones that are not there.
 * @param {State} state
 * @param {Seat} seat
 */
export function seatStatus({ people }, seat) {
  const phones = people.filter((person) => person.seat === seat.name && person.phone);
  const isOffline = phones.length > 0 && !phones.some((person) => person.online);
  const text = isOffline && seat.tone === "turn" ? say("offline") : seat.status;
  return text && h("span.status", { class: seat.tone }, text);
}

/**
 * The people of a team, or none for a player on their own.
 * @param {State} state
 * @param {string | undefined} name
 */
export function membersOf({ teams }, name) {
  return teams.find((team) => team.name === name)?.members ?? [];
}

/**
 * Which member made a team's last open move, unless the team is due to make another.
 * @param {State} state
 * @param {Seat} seat
 */
export function lastActor(state, seat) {
  const isTeam = membersOf(state, seat.name).length > 1;
  const isDue = seat.tone === "turn" || state.game?.waiting?.includes(seat.name);
  const isNews = !isDue && !state.game?.story.reveal;
  return isTeam && isNews ? state.game?.acted?.[seat.name] : undefined;
}

/**
 * The CSS variables that give a card its category's colour.
 * @param {Game} game
 * @returns {Record<string, string>}
 */
export function categoryColor({ category }) {
  return category ? { accent: onCream(category.color) } : {};
}

/**
 * A picture that is asked for again if it fails, which a browser would never do by itself.
 * @param {string} selector
 * @param {string} src
 */
export function image(selector, src, alt = "") {
  const retryAfterMs = 3000;
  /** @param {{target: HTMLImageElement}} event */
  const onerror = ({ target }) => setTimeout(() => target.isConnected && target.setAttribute("src", src), retryAfterMs);
  return h(selector, { key: src, src, alt, onerror });
}

/** @param {Game} game */
export function picture(game) {
  return game.picture && image("img.picture", game.picture, say("picture"));
}

export function logo() {
  return h(".logo", image("img", "/common/files/icon.svg"), h("span", "ante", h("em", "deck")));
}

/** @param {State} state */
export function hasLook({ deck }) {
  return Boolean(deck?.color || deck?.logo || deck?.cover || deck?.font);
}

/** @param {State} state */
export function deckLogo({ deck }) {
  return deck?.logo && h("span.deck-logo", image("img", deck.logo));
}

/** @param {string} url */
export function qr(url) {
  return image("img.qr", `/assets/qr.png?${encodeURIComponent(url)}`, say("qr", url));
}

/** @param {string} url */
export function address(url) {
  return url.replace("http://", "");
}

/** @param {GameKind} kind */
export function gameName(kind) {
  return kind === "lists" ? say("lists") : say("numbers");
}

/** @param {string} text A message from the server, which may start small. */
export function sentence(text) {
  const start = text.charAt(0).toUpperCase() + text.slice(1);
  return /[.!?…]$/.test(start) ? start : `${start}.`;
}

/** What is wrong with the link or the game, if anything. */
export function trouble() {
  const text = link.isLost ? say("reconnecting") : link.state?.game?.problem;
  return text && h("p.trouble", { role: "alert" }, text);
}

/**
 * Draws a part of the page. If its script fails, the other parts go on working, and it is tried again next time.
 * @param {() => Child} part
 * @returns {Child}
 */
export function guarded(part) {
  try {
    return part();
  } catch (error) {
    console.error(error);
    const reload = h("button", { type: "button", onclick: () => location.reload() }, say("broken.reload"));
    return h(".broken", { role: "alert" }, h("p", say("broken")), reload);
  }
}
