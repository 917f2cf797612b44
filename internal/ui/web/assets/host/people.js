// The host's list of people and teams, and phones that ask for a seat.
/** @import { Game, HostState, Person } from "../shared/state.js" */
import { command, moveButton, roomButton } from "../phone/act.js";
import { AS_TYPED, field, submits } from "../phone/fields.js";
import { teamButton } from "../phone/teams.js";
import { h, say } from "../shared/common.js";
import { chip, membersOf, who } from "../shared/parts.js";

const MOST_CLAIMS_SHOWN = 10;

/** @param {HostState} state */
export function claims({ host }) {
  const all = host.claims ?? [];
  const panels = all.slice(-MOST_CLAIMS_SHOWN).map(({ name, code }) => {
    const refuse = roomButton({ do: "refuse", code }, say("claim.refuse"));
    const allow = roomButton({ do: "allow", code }, say("claim.allow"), { style: "mint" });
    const question = h("p", say("claim.asks", code, name));
    return h("section.panel.warning.claim", { key: code, role: "alert" }, question, h(".row", refuse, allow));
  });
  return [all.length > 1 && roomButton({ do: "refuse-all" }, say("claim.refuse-all", all.length)), panels];
}

/**
 * @param {Game} game
 * @param {string} player
 */
function seatActions(game, player) {
  return ["absent", "back", "remove"].map((name) => moveButton(game, { do: name, player }));
}

/**
 * @param {HostState} state
 * @param {string} name Of a team, or of a player on their own.
 */
function seatingActions({ next, people }, name) {
  const sitters = people.filter((person) => (person.team || person.name) === name);
  if (sitters.length === 0) return h("p.aside", say("people.bots"));
  const sitsOut = sitters.every((person) => person.sits_out);
  return [
    next.players[0] !== name && roomButton({ do: "go-first", name }, say("people.go-first")),
    sitsOut && roomButton({ do: "deal-in", name }, say("people.deal-in")),
    !sitsOut && roomButton({ do: "sit-out", name }, say("people.sit-out")),
  ];
}

/**
 * @param {HostState} state
 * @param {Person} person
 */
function personActions(state, person) {
  const { name, phone, host } = person;
  const holdsASeat = person.seat === name;
  const confirmRemove = { confirm: say("people.remove.confirm", name) };
  const confirmDrop = { confirm: say("people.drop-phone.confirm", name) };
  return [
    teamButton(state, person),
    phone && !host && roomButton({ do: "grant-host", name }, say("people.grant-host")),
    phone && host && roomButton({ do: "revoke-host", name }, say("people.revoke-host")),
    phone && roomButton({ do: "drop-phone", name }, say("people.drop-phone"), confirmDrop),
    !holdsASeat && roomButton({ do: "remove", name }, say("people.remove"), confirmRemove),
  ];
}

/** @param {Person} person */
function personNotes({ phone, online, host }) {
  return [!phone && say("people.no-phone"), phone && !online && say("offline"), host && say("host")];
}

/** @param {unknown[]} notes */
function notesView(notes) {
  return h("small.tally", notes.filter(Boolean).join(", "));
}

/**
 * @param {HostState} state
 * @param {Person} person
 */
function memberRow(state, person) {
  const summary = h("summary", who(person.name), notesView(personNotes(person)));
  const props = { key: person.name, "data-name": person.name };
  return h("details.person.member", props, summary, h(".buttons", personActions(state, person)));
}

/**
 * A team, a player on their own, or a bot.
 * @param {HostState} state
 * @param {string} name
 */
function row(state, name) {
  const { game, next } = state;
  const team = membersOf(state, name);
  const members = state.people.filter((person) => team.includes(person.name));
  const person = members.length > 0 ? undefined : state.people.find((each) => each.name === name);
  const isInPlay = game && game.phase !== "over" && game.story.seats.some((seat) => seat.name === name);
  const notes = [
    members.length > 0 && say("people.count", members.length),
    members.length === 0 && !person && say("people.bot"),
    ...(person ? personNotes(person) : []),
    !isInPlay && !next.players.includes(name) && say("people.watching"),
    !game && next.game === "lists" && next.players[0] === name && say("people.first"),
  ];
  const actions = isInPlay ? seatActions(game, name) : seatingActions(state, name);
  return h(
    "details.person",
    { key: name, "data-name": name },
    h("summary", chip(name), who(name), notesView(notes)),
    h(".buttons", actions, person && personActions(state, person)),
    members.map((member) => memberRow(state, member)),
  );
}

async function addGuest() {
  const isAdded = await command({ do: "add", name: field("guest").value });
  if (isAdded) field("guest").value = "";
}

/**
 * The cures for a room that strangers have filled.
 * @param {HostState} state
 */
function doorActions({ host }) {
  const crowds = host.crowds?.map(({ name, count }) => {
    const label = say("people.remove-crowd", count, name);
    return roomButton({ do: "remove-crowd", name }, label, { confirm: say("people.remove-crowd.confirm", count) });
  });
  const confirm = say("people.remove-offline.confirm");
  return [
    host.locked ? roomButton({ do: "unlock" }, say("people.unlock")) : roomButton({ do: "lock" }, say("people.lock")),
    host.offline && roomButton({ do: "remove-offline" }, say("people.remove-offline", host.offline), { confirm }),
    crowds,
  ];
}

/** @param {HostState} state */
function teamActions({ people, teams }) {
  const confirm = teams.length > 0 ? say("teams.replace") : undefined;
  return [
    people.length > 2 && roomButton({ do: "make-teams" }, say("teams.even"), { confirm }),
    teams.length > 0 && roomButton({ do: "no-teams" }, say("teams.none"), { confirm: say("teams.none.confirm") }),
  ];
}

/** @param {HostState} state */
export function people(state) {
  const { game, next } = state;
  const isUnderWay = game && game.phase !== "over";
  const seated = isUnderWay ? game.story.seats.map((seat) => seat.name) : next.players;
  const names = new Set([...seated, ...state.people.map((person) => person.team || person.name)]);
  const rows = [...names].map((name) => row(state, name));
  const label = say("people.guest");
  const guest = { ...AS_TYPED, name: "guest", autocapitalize: "words", required: true, placeholder: label };
  return h(
    "section.panel.people",
    h("h2", say("people")),
    rows.length > 0 ? h("div", rows) : h("p", say("people.nobody")),
    !game && next.game === "lists" && rows.length > 1 && h("p.aside", say("people.birthday")),
    h("form.row.entry", submits(addGuest), h("input", { ...guest, "aria-label": label }), h("button", say("add"))),
    h("p.aside", say("people.move-seat")),
    h(".buttons", !isUnderWay && teamActions(state), doorActions(state)),
  );
}
