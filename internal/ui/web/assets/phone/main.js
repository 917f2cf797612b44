// The page of a player, an onlooker or the host.
/** @import { HostState, State } from "../shared/state.js" */
import { hostBar, hostPanel } from "../host/panel.js";
import { keepAwake } from "../shared/awake.js";
import { h, ignoreDoubleTaps, mount, say, wear } from "../shared/common.js";
import { canSpeak } from "../shared/language.js";
import { link } from "../shared/link.js";
import { chip, deckLogo, guarded, hasLook, logo, stack, trouble, who } from "../shared/parts.js";
import { playCues } from "../shared/sound.js";
import { countdown, scene, seatsToShow } from "../shared/time.js";
import { isBusy } from "./act.js";
import { playing } from "./game.js";
import { joining } from "./join.js";
import { signIn } from "./keys.js";
import { cover, crowning, nextGame, ownPlace, soFar } from "./lobby.js";
import { overlays } from "./overlays.js";
import { rulesButton, settings } from "./rules.js";
import { missedNotice } from "./secrets.js";

/** @param {State} state */
function brand(state) {
  return hasLook(state) ? h(".brand", deckLogo(state), h("b", state.deck?.name)) : logo();
}

/** @param {State} state */
function header(state) {
  const { game, you, deck } = state;
  const name = game?.viewer.seat ?? you.team ?? you.name;
  const person = link.keys.for || you.name;
  const seat = game && seatsToShow(game).find((each) => each.you);
  const caption = [name !== person && person, deck?.name].filter(Boolean).join(" · ");
  const identity = name ? h(".me", chip(name), h("p", who(name), h("small", caption))) : brand(state);
  return [identity, seat && stack(seat), game && countdown(game)];
}

function wrongLink() {
  return h("section.panel.warning", h("h2", say("wrong-link")), h("p", say("wrong-link.cure")));
}

/**
 * The parts of the page's main column, each of which can fail alone.
 * @param {State} state
 */
function parts(state) {
  const { game, you, host } = state;
  const isBetweenGames = !game || game.phase === "over";
  const isStranger = !you.name && !game?.viewer.seat;
  const isUnseated = you.name && !game?.viewer.seat;
  return [
    missedNotice,
    () => !host && location.pathname === "/host" && wrongLink(),
    () => crowning(state),
    () => host && hostBar(/** @type {HostState} */ (state)),
    () => !game && !host && cover(state),
    () => isStranger && !host && joining(state),
    () => isUnseated && !host && ownPlace(state),
    () => game && playing(state, game),
    () => isBetweenGames && soFar(state),
    () => isStranger && host && isBetweenGames && joining(state),
    () => !game && !host && nextGame(state),
  ];
}

function page() {
  const { state } = link;
  if (!state || !canSpeak()) return h(".page", h("header", logo()), canSpeak() && trouble());
  const props = { class: state.host && "hosting", "data-phase": state.game?.phase ?? "lobby", "aria-busy": isBusy() };
  const hasOwnHeading = state.game !== undefined;
  return h(
    ".page",
    props,
    h(
      "header",
      guarded(() => header(state)),
      rulesButton(),
    ),
    h("main", !hasOwnHeading && h("h1.unseen", state.deck?.name || "antedeck"), parts(state).map(guarded)),
    state.host && hostPanel(/** @type {HostState} */ (state)),
    h("footer", settings()),
    overlays(),
    trouble(),
  );
}

let shownScene = "";

// On a host's laptop, the game's column scrolls by itself.
function scrollToCard() {
  scrollTo(0, 0);
  document.querySelector("main")?.scrollTo(0, 0);
}

function afterDrawing() {
  const { state } = link;
  if (!state) return;
  if (shownScene !== scene.name) scrollToCard();
  shownScene = scene.name;
  wear(state.deck);
  document.title = state.deck?.name || "antedeck";
  playCues(state.game, Boolean(state.game?.story.yours));
}

ignoreDoubleTaps();
keepAwake();
mount(page, afterDrawing);
signIn();
