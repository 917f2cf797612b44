// Joining with a name, or asking for a seat that another phone holds.
/** @import { Claim, State } from "../shared/state.js" */
import { h, redraw, say } from "../shared/common.js";
import { sentence } from "../shared/parts.js";
import { keep } from "../shared/storage.js";
import { roomButton, sendOnce } from "./act.js";
import { AS_TYPED, field, submits } from "./fields.js";
import { signIn } from "./keys.js";
import { chosenTeam, teamFields } from "./teams.js";

/** @type {{error?: string, takenName?: string}} */
let refusal = {};

/** @param {{name: string, age?: number, team?: string, claim?: boolean}} joiner */
async function join(joiner) {
  const answer = await sendOnce("/api/join", joiner);
  if (!answer) return;
  const { token, error, code } = answer.body;
  refusal = { error, takenName: code === "name-taken" ? joiner.name : undefined };
  redraw();
  if (!token) return;
  keep("seat", token);
  signIn();
}

function submit() {
  join({ name: field("player").value, age: Number(field("age")?.value) || 0, team: chosenTeam() });
}

/** @param {Claim} claim */
function claiming({ name, code }) {
  return h(
    "section.panel.centred",
    h("h2", say("claim.title")),
    h("p", say("claim.show-code", name)),
    h("p.code", code),
    roomButton({ do: "leave" }, say("cancel")),
  );
}

/** @param {State} state */
export function joining(state) {
  const { you, host, next } = state;
  if (you.claim) return claiming(you.claim);
  const { error, takenName } = refusal;
  const name = { ...AS_TYPED, name: "player", autocapitalize: "words", enterkeyhint: "go", required: true };
  const age = { name: "age", type: "number", inputmode: "numeric", min: 1, max: 150 };
  const claim = () => takenName && join({ name: takenName, claim: true });
  return h(
    "form.panel.join",
    submits(submit),
    h("h2", host ? say("join.host") : say("join.title")),
    h("label", say("join.name"), h("input", { ...name, "aria-describedby": "refusal" })),
    h("p.error", { id: "refusal", role: "alert" }, error && sentence(error)),
    takenName && h("button", { type: "button", "data-do": "claim", onclick: claim }, say("claim")),
    teamFields(state),
    next.game === "numbers" && h("label.inline", say("join.age"), h("input", age)),
    h("button", { "data-do": "join", class: !host && "gold big" }, say("join")),
  );
}
