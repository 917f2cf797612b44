// How others get in: the address, its QR code and the big screen.
import { command } from "../phone/act.js";
import { h } from "../shared/dom.js";
import { qr } from "../shared/parts.js";
import { bare } from "../shared/words.js";

export function invitation({ url, host }) {
  return h("section.panel.invitation",
    h(".row", qr(url), h("p", "Players scan this, or type", h("b", bare(url)))),
    h("a.button", { href: "/screen", target: "_blank", rel: "noopener" }, "Open the big screen"),
    host.urls.length > 1 && h("label", "If phones cannot connect, show another address",
      h("select", { value: url, onchange: (event) => command({ do: "show-url", url: event.target.value }) },
        host.urls.map((each) => h("option", { value: each }, bare(each))))));
}
