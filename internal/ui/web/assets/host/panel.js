// The host's part of the page: the next thing to do, and the controls.
/** @import { Game, HostState, Person } from "../shared/state.js" */
import { explainedButton, moveButton, offered, roomButton } from "../phone/act.js";
import { flush } from "../phone/outbox.js";
import { h, say } from "../shared/common.js";
import { connect, link } from "../shared/link.js";
import { chip, guarded, sentence, who } from "../shared/parts.js";
import { invitation } from "./invite.js";
import { claims, people } from "./people.js";
import { closeCalls, review } from "./review.js";
import { pace, setup } from "./setup.js";

const MAIN = "gold big";

/**
 * @param {HostState} state
 * @param {string} label
 */
function start({ game, host, next }, label) {
  const offer = host.offer_teams && [
    h("p", say("teams.too-many", next.waiting?.length ?? 0)),
    roomButton({ do: "make-teams" }, say("teams.make", host.offer_teams), { style: "mint big" }),
  ];
  return [
    offer && h("section.panel.warning.offer", offer),
    roomButton({ do: "start", game: game?.id }, label, { style: MAIN, disabled: Boolean(host.problem) }),
    host.problem && h("p.aside", { role: "status" }, sentence(host.problem)),
  ];
}

/** @param {HostState} state */
function crownButton({ night, crowned }) {
  if (crowned?.length) return roomButton({ do: "uncrown" }, say("night.uncrown"));
  return night.standings.length > 0 && roomButton({ do: "crown" }, say("night.crown"));
}

/** @param {HostState} state */
function nextStep(state) {
  const { game } = state;
  if (!game) return [start(state, say("host.start")), crownButton(state)];
  if (game.phase === "over") {
    const toLobby = roomButton({ do: "lobby", game: game.id }, say("host.to-lobby"));
    return [start(state, say("host.again")), h(".row", toLobby, crownButton(state))];
  }
  const step = ["unpause", "start-timer", "settle"].find((name) => offered(game, name));
  return [guarded(() => closeCalls(game)), step && explainedButton(game, { do: step }, MAIN)];
}

/**
 * Has the page act for a player with no phone, or with "" for the host again.
 * @param {string} name
 */
async function typeFor(name) {
  await flush();
  connect({ for: name });
}

/**
 * @param {HostState} state
 * @param {Game} game
 */
function guestTabs({ people: everyone, you }, game) {
  const guests = everyone.filter((person) => !person.phone && person.seat);
  if (guests.length === 0) return null;
  const current = guests.some((guest) => guest.name === link.keys.for) ? link.keys.for : "";
  /** @param {Partial<Person>} person */
  const tab = ({ name = "", seat = "" }) => {
    const label = name ? [chip(seat), who(name)] : you.name || say("host.only");
    const isDue = game.turn === seat || game.waiting?.includes(seat);
    const props = { key: name, "data-for": name, "aria-pressed": name === current, onclick: () => typeFor(name) };
    return h("button.pick", props, label, isDue && h("b.due", say("host.due")));
  };
  return h(".guests", { role: "group", "aria-label": say("host.type-for") }, tab({ seat: you.seat }), guests.map(tab));
}

// Once that player has a phone or no seat, the page is the host's own again.
link.events.addEventListener("state", () => {
  const guest = link.state?.people.find((person) => person.name === link.keys.for);
  const isStillAGuest = guest?.seat && !guest.phone;
  if (link.keys.for && !isStillAGuest) connect({ for: "" });
});

/** @param {HostState} state */
export function hostBar(state) {
  const { game } = state;
  const isUnderWay = game && game.phase !== "over";
  return [claims(state), !game && invitation(state), nextStep(state), isUnderWay && guestTabs(state, game)];
}

/**
 * @param {HostState} state
 * @param {Game} game
 */
function controls({ host }, game) {
  const isOver = game.phase === "over";
  const end = roomButton({ do: "lobby", game: game.id }, say("host.end"), { confirm: say("host.end.confirm") });
  return h(
    "section.panel",
    h("h2", say("host")),
    h(
      ".buttons",
      ["pause", "add-time", "time-up", "void"].map((name) => moveButton(game, { do: name })),
      moveButton(game, { do: "undo", careful: true }),
      !isOver && end,
    ),
    !isOver && pace(host.choices),
  );
}

/** @param {HostState} state */
export function hostPanel(state) {
  const { game } = state;
  const parts = [
    () => game && controls(state, game),
    () => game && review(game),
    () => (!game || game.phase === "over") && setup(state),
    () => people(state),
    () => game && invitation(state),
  ];
  return h("aside.host", { "aria-label": say("host") }, parts.map(guarded));
}
