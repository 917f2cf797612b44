// The page of a player, an onlooker or the host.
import { hostBar, hostPanel } from "../host/panel.js";
import { h, mount } from "../shared/dom.js";
import { connect, link } from "../shared/link.js";
import { chip, logo, money, trouble, who } from "../shared/parts.js";
import { countdown, markScene } from "../shared/time.js";
import { isBusy, overlays } from "./act.js";
import { playing } from "./game.js";
import { joining } from "./join.js";
import { waiting } from "./lobby.js";

function header({ game, you }) {
  const name = game?.viewer.seat ?? you.name;
  const seat = game?.seats.find((s) => s.name === name);
  return h("header", name ? h(".me", chip(name), who(name)) : logo(), seat && money(seat.chips), game && countdown(game));
}

function notHost({ host }) {
  return !host && location.pathname === "/host" && h("section.panel.warning",
    h("h2", "This is not the host’s link"),
    h("p", "Open the whole “Host’s page” link that antedeck serve printed in the terminal, including the part after the #."));
}

function page() {
  const { state } = link;
  if (!state) return h(".page", h("header", logo()), trouble());
  markScene(state);
  const { game, you, host } = state;
  const stranger = !you.name && !game?.viewer.seat;
  return h(".page", { class: host && "hosting", "data-phase": game?.phase ?? "lobby", "aria-busy": isBusy() },
    header(state),
    h("main",
      notHost(state),
      host && hostBar(state),
      stranger && !host && joining(state),
      game ? playing(state) : waiting(state),
      stranger && host && (!game || game.phase === "over") && joining(state)),
    host && hostPanel(state),
    overlays(),
    trouble());
}

mount(page);
connect();
