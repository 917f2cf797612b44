// The rules, which can be opened at any time, with the reader's own settings.
/** @import { State } from "../shared/state.js" */
import { h, say } from "../shared/common.js";
import { languageChooser } from "../shared/language.js";
import { link } from "../shared/link.js";
import { muteButton } from "../shared/sound.js";
import { closeDialog, openDialog } from "./overlays.js";

/** @param {State | null} state */
export function rules(state) {
  const sections = state?.game?.story.rules ?? state?.rules ?? [];
  return sections.map(({ title, lines }) => {
    const items = lines.map((line) => h("li", line));
    return h("section.rules", h("h3", title), h("ul", items));
  });
}

export function settings() {
  return h(".row.settings", muteButton(), languageChooser());
}

function content() {
  const close = { "data-do": "close", "aria-label": say("close"), onclick: closeDialog };
  return [h(".inline.title", h("h2", say("rules")), h("button.cross", close, "×")), settings(), rules(link.state)];
}

export function rulesButton() {
  const onclick = () => openDialog(say("rules"), content);
  return h("button.help", { "data-do": "rules", "aria-label": say("rules"), title: say("rules"), onclick }, "?");
}
