// The host's list of people, and phones that ask for a seat.
import { command, moveButton, once, roomButton, tell } from "../phone/act.js";
import { AS_TYPED, submits } from "../phone/fields.js";
import { h } from "../shared/dom.js";
import { chip, who } from "../shared/parts.js";

export function claims({ host }) {
  return host.claims?.map(({ name, code }) => h("section.panel.warning", { key: code, role: "alert" },
    h("p", "A phone showing ", h("b", code), " asks for the seat of ", who(name), "."),
    h(".row", roomButton({ do: "refuse", code }, "Refuse"), roomButton({ do: "allow", code }, "Move the seat", { style: "mint" }))));
}

function seatActions(game, player) {
  return [
    moveButton(game, { do: "absent", player }, "Mark as away"),
    moveButton(game, { do: "back", player }, "Mark as back"),
    moveButton(game, { do: "remove", player }, "Remove from the game", { confirm: `Remove ${player}? Their chips go to the bank.` }),
  ];
}

function lobbyActions({ name, sits_out: sitsOut }, { next }, seated) {
  return [
    next.players[0] !== name && roomButton({ do: "go-first", name }, "Goes first"),
    sitsOut ? roomButton({ do: "deal-in", name }, "Deal in") : roomButton({ do: "sit-out", name }, "Sits out"),
    !seated && roomButton({ do: "remove", name }, "Remove", { confirm: `Remove ${name} from the room?` }),
  ];
}

function phoneActions({ name, phone, host }) {
  return phone && [
    host ? roomButton({ do: "revoke-host", name }, "Take host controls away") : roomButton({ do: "grant-host", name }, "Give host controls"),
    roomButton({ do: "drop-phone", name }, "Type for them", { confirm: `Disconnect the phone of ${name}, and make their moves from this page?` }),
  ];
}

function row(state, name) {
  const { game, next } = state;
  const person = state.people.find((p) => p.name === name);
  const seated = Boolean(game?.seats.some((seat) => seat.name === name));
  const inPlay = seated && game.phase !== "over";
  const notes = [
    !person ? "bot" : !person.phone ? "no phone" : !person.online && "offline",
    person?.host && "host",
    !inPlay && !next.players.includes(name) && "watching",
    !game && next.game === "lists" && next.players[0] === name && "goes first",
  ];
  return h("details.person", { key: name, "data-name": name },
    h("summary", chip(name), who(name), h("small.tally", notes.filter(Boolean).join(", "))),
    h(".buttons", inPlay ? seatActions(game, name) : person ? lobbyActions(person, state, seated) : h("p.aside", "Bots take the seats that people leave free."), person && phoneActions(person)));
}

function addGuest({ elements: { guest } }) {
  once(async () => {
    const { status, body } = await command({ do: "add", name: guest.value });
    if (status === 200) guest.value = "";
    else tell(body.error);
  });
}

export function people(state) {
  const { game, next, host } = state;
  const playing = game && game.phase !== "over" ? game.seats.map((seat) => seat.name) : next.players;
  const names = [...new Set([...playing, ...state.people.map((person) => person.name)])];
  return h("section.panel",
    h("h2", "People"),
    names.length > 0 ? h("div", names.map((name) => row(state, name))) : h("p", "Nobody has joined yet."),
    !game && next.game === "lists" && names.length > 1 && h("p.aside", "By custom, whoever’s birthday comes next goes first."),
    h("form.row.entry", submits(addGuest),
      h("input", { ...AS_TYPED, name: "guest", autocapitalize: "words", required: true, placeholder: "Player with no phone", "aria-label": "Name of a player with no phone" }),
      h("button", "Add")),
    h("p.aside", "To move a seat to another phone, join there under the same name."),
    roomButton({ do: host.locked ? "unlock" : "lock" }, host.locked ? "Let new phones in again" : "Keep new phones out", { style: "quiet" }));
}
