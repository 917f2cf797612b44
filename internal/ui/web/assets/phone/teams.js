// Choosing a team: one that there is, a new one, or none.
/** @import { State } from "../shared/state.js" */
import { h, list, redraw, say } from "../shared/common.js";
import { command } from "./act.js";
import { AS_TYPED, field, submits } from "./fields.js";
import { closeDialog, openDialog } from "./overlays.js";

/** No team's name has a line break. */
const NEW_TEAM = "\n";

let choice = "";

/** The name of the team that the fields name, or "" for none. */
export function chosenTeam() {
  return choice === NEW_TEAM ? field("team-name").value : choice;
}

/** @param {State} state */
export function teamFields({ teams }) {
  /**
   * @param {string} value
   * @param {string} label
   * @param {string} [note]
   */
  const option = (value, label, note) => {
    const onchange = () => {
      choice = value;
      redraw();
    };
    const radio = h("input", { type: "radio", name: "team", "data-team": label, checked: choice === value, onchange });
    return h("label.tick", { key: value }, radio, h("span", h("bdi", label), h("small", note)));
  };
  const name = { ...AS_TYPED, name: "team-name", autocapitalize: "words", required: true };
  return h(
    "fieldset.teams",
    h("legend", say("team")),
    option("", say("team.none")),
    teams.map((team) => option(team.name, team.name, list(team.members))),
    option(NEW_TEAM, say("team.new")),
    choice === NEW_TEAM && h("label", say("team.name"), h("input", { ...name, mounted: (box) => box.focus() })),
  );
}

/**
 * A button that lets someone change their own team, or the host anyone's.
 * @param {State} state
 * @param {{name?: string, team?: string}} person
 */
export function teamButton(state, { name, team = "" }) {
  const move = async () => {
    const whom = name === state.you.name ? undefined : name;
    const isDone = await command({ do: "set-team", name: whom, team: chosenTeam() });
    if (isDone) closeDialog();
  };
  const form = () => {
    const cancel = h("button", { type: "button", onclick: closeDialog }, say("cancel"));
    const buttons = h(".row", cancel, h("button.gold", { "data-do": "confirm" }, say("ok")));
    return h("form.stack", submits(move), h("h2", name), teamFields(state), buttons);
  };
  const onclick = () => {
    choice = team;
    openDialog(say("team"), form);
  };
  return h("button", { "data-do": "set-team", onclick }, team ? say("team.change") : say("team.join"));
}
