// A phone between games: who plays next, the rules, and the night so far.
/** @import { State } from "../shared/state.js" */
import { h, list, say } from "../shared/common.js";
import { chip, deckLogo, gameName, hasLook, image, membersOf, who } from "../shared/parts.js";
import { lastGameStandings, lastGameTitle, nightStandings } from "../shared/standings.js";
import { roomButton } from "./act.js";
import { rules } from "./rules.js";
import { teamButton } from "./teams.js";

/**
 * The deck's cover, logo and name, if it has a look.
 * @param {State} state
 */
export function cover(state) {
  const { deck } = state;
  if (!deck || !hasLook(state)) return null;
  return h(
    "section.cover",
    deck.cover && image("img.cover-picture", deck.cover),
    h(".deck-title", deckLogo(state), h("h2", deck.name)),
  );
}

/**
 * Where someone with no seat at the table stands, and what they can do about it.
 * @param {State} state
 */
export function ownPlace(state) {
  const { you, next, game } = state;
  const playsNext = next.players.includes(you.team || (you.name ?? ""));
  const team = membersOf(state, you.team);
  const seated = game ? say("lobby.next-game") : say("lobby.host-starts");
  return [
    h(
      "section.card.centred.own-place",
      h("h2", playsNext && !game ? say("lobby.in") : say("lobby.watching")),
      you.team && h("p", h("b", you.team), `: ${list(team)}`),
      h("p", playsNext ? seated : say("lobby.no-seat")),
    ),
    h(".row", teamButton(state, you), roomButton({ do: "leave" }, say("lobby.leave"))),
  ];
}

/** @param {State} state */
export function nextGame(state) {
  const { next } = state;
  const players = next.players.map((name) => h("li", { key: name }, chip(name), who(name)));
  return [
    players.length > 0 && h("ul.crowd", { "aria-label": say("people") }, players),
    h("section.panel", h("h2", `${gameName(next.game)} · ${say("rounds", next.rounds)}`), rules(state)),
  ];
}

/** @param {State} state */
export function crowning({ crowned, you }) {
  if (!crowned?.length) return null;
  return h(
    "section.card.centred.ending.crowning",
    { class: crowned.includes(you.name ?? "") && "won" },
    h("span.crown"),
    h("p", say("night.winners", crowned.length)),
    h("h2", list(crowned)),
  );
}

/** @param {State} state */
export function soFar(state) {
  return [
    state.last_game && h("section.panel", h("h2", lastGameTitle(state)), lastGameStandings(state)),
    state.night.standings.length > 0 &&
      h("section.panel", h("h2", say("night")), nightStandings(state), h("p.aside", say("night.scoring"))),
  ];
}
