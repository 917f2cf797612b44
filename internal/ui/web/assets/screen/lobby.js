// The big screen between games: how to join, who has, and the standings.
/** @import { State } from "../shared/state.js" */
import { h, list, say } from "../shared/common.js";
import { address, chip, deckLogo, gameName, hasLook, image, logo, membersOf, qr, who } from "../shared/parts.js";
import { lastGameStandings, lastGameTitle, nightStandings } from "../shared/standings.js";

const MOST_WAITING_NAMES = 30;

/** @param {State} state */
function joinCard({ url }) {
  return h(
    "section.join.card",
    h("h2.fit", say("screen.scan")),
    qr(url),
    h("p", say("screen.or-type")),
    h("p.address.fit", address(url)),
  );
}

/** @param {State} state */
function players(state) {
  const { next } = state;
  const taken = next.players.map((name) => {
    const members = membersOf(state, name);
    return h(
      "li",
      { key: name },
      chip(name),
      h(".fit", who(name), members.length > 0 && h("small", members.join(", "))),
    );
  });
  const freeSeat = () => h("li.free", h("span.chip"), h(".fit", say("screen.free-seat")));
  const free = Array.from({ length: next.seats - next.players.length }, freeSeat);
  return h("ul.players", taken, free);
}

/** @param {State} state */
function waiting({ next }) {
  const names = next.waiting ?? [];
  if (names.length === 0) return null;
  const text = names.length > MOST_WAITING_NAMES ? say("people.count", names.length) : list(names);
  return h("p.waiting.fit", say("screen.waiting", text));
}

/** @param {State} state */
function standings(state) {
  const hasNight = state.night.standings.length > 0;
  const endedEarly = state.last_game && !state.last_game.finished;
  return [
    endedEarly && h("section.table.fit", h("h2", lastGameTitle(state)), lastGameStandings(state)),
    hasNight && h("section.table.fit", h("h2", say("night")), nightStandings(state)),
  ].filter(Boolean);
}

/** @param {State} state */
export function lobby(state) {
  const { next, deck } = state;
  const tables = standings(state);
  const pitch = next.game === "lists" ? say("lists.pitch") : say("numbers.pitch");
  const heading = hasLook(state) ? h("h1.deck-title", deckLogo(state), h("span.fit", deck?.name)) : h("h1", logo());
  const facts = [say("rounds", next.rounds), !hasLook(state) && deck?.name].filter(Boolean);
  return h(
    "main.lobby",
    { class: tables.length > 0 && "with-standings" },
    deck?.cover && image("img.backdrop", deck.cover),
    joinCard(state),
    h(
      "section.welcome",
      heading,
      h("p.pitch.fit", h("b", gameName(next.game)), ` · ${facts.join(" · ")}`, h("small", pitch)),
      players(state),
      waiting(state),
    ),
    tables.length > 0 && h(".tables", tables),
    h("p.hint.fit", say("screen.hosting")),
  );
}
