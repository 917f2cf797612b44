// How others get in: the address, its QR code and the big screen.
/** @import { HostState } from "../shared/state.js" */
import { command } from "../phone/act.js";
import { h, say } from "../shared/common.js";
import { address, qr } from "../shared/parts.js";

/** @param {HostState} state */
function addressChooser({ url, host }) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => command({ do: "show-url", url: target.value });
  const options = host.urls.map((each) => h("option", { value: each }, address(each)));
  return h("label", say("invite.other-address"), h("select", { value: url, onchange }, options));
}

/** @param {HostState} state */
export function invitation(state) {
  const { url, host } = state;
  // On the computer that serves, this link stays on loopback, where a page may keep the screen awake.
  const screen = { href: "/screen", target: "_blank", rel: "noopener" };
  return h(
    "section.panel.invitation",
    h(".row", qr(url), h("p", say("invite.scan"), h("b", address(url)))),
    h("a.button", screen, say("invite.screen")),
    host.urls.length > 1 && addressChooser(state),
  );
}
