// Joining with a name, or asking for a seat that another phone holds.
import { h, redraw } from "../shared/dom.js";
import { connect } from "../shared/link.js";
import { who } from "../shared/parts.js";
import { sentence } from "../shared/words.js";
import { once, roomButton } from "./act.js";
import { AS_TYPED, submits } from "./fields.js";
import { keep } from "./keys.js";
import { post } from "./send.js";

const NAME_TAKEN = 409;
let refusal = {};

function join(joiner) {
  once(async () => {
    const { status, body } = await post("/api/join", () => joiner);
    refusal = { error: body.error, taken: status === NAME_TAKEN && joiner.name };
    if (body.token) {
      keep("seat", body.token);
      connect();
    }
    redraw();
  });
}

function claiming({ name, code }) {
  return h("section.panel.centred",
    h("h2", "Ask the host to let you in"),
    h("p", "You have asked for the seat of ", who(name), ". Show the host this code:"),
    h("p.code", code),
    roomButton({ do: "leave" }, "Cancel"));
}

export function joining({ you, host, game, next }) {
  if (you.claim) return claiming(you.claim);
  const submit = ({ elements }) => join({ name: elements.player.value, age: Number(elements.age?.value) || 0 });
  const underWay = game && game.phase !== "over";
  return h("form.panel.join", submits(submit),
    h("h1", host ? "Playing too?" : underWay ? "Join the next game" : "Pull up a chair"),
    h("label", "Your name, or your team’s",
      h("input", { ...AS_TYPED, name: "player", autocapitalize: "words", enterkeyhint: "go", required: true, "aria-describedby": "refusal" })),
    next.game === "numbers" && h("label.inline", "Age, if you like (the youngest wins a tie)", h("input", { name: "age", type: "number", inputmode: "numeric", min: 1, max: 150 })),
    h("p.error", { id: "refusal", role: "alert" }, refusal.error && sentence(refusal.error)),
    h("button", { class: !host && "gold big" }, "Join"),
    refusal.taken && h("button", { type: "button", "data-do": "claim", onclick: () => join({ name: refusal.taken, claim: true }) }, "That’s me: move my seat to this phone"));
}
