// Typing a guess. The server reads the number, and the page shows what it read.
import { h } from "../shared/dom.js";
import { timeLeft } from "../shared/time.js";
import { MAT_RULE } from "../shared/words.js";
import { move } from "./act.js";
import { draftFor, edit } from "./draft.js";
import { AS_TYPED, KEEPS_FOCUS, submits } from "./fields.js";

const GUESS = {
  empty: { text: "" },
  adopt: (_, value) => value,
  move: ({ text }) => text.trim() && { do: "guess", value: text },
};

// A phone's number pad has no letters, and on iOS no minus.
const flipSign = (text) => (text.startsWith("-") ? text.slice(1) : `-${text}`);
const scale = (word) => (text) => text.replace(/ *[a-z]*$/i, "") + (text.endsWith(word) ? "" : ` ${word}`);
const KEYS = [["+/−", flipSign], ["thousand", scale("thousand")], ["million", scale("million")], ["billion", scale("billion")]];

function reading({ own, card }, { value, error, unsent }) {
  const read = own.guess && [h("b", own.guess), card.unit && ` ${card.unit}`];
  if (error && !unsent) return [h("span.error", "That is not a clear number. "), read && ["Your guess is still ", read]];
  if (!read) return MAT_RULE;
  return [value.text.trim() ? "Read as " : "Your guess is ", read];
}

export function guess(game) {
  const draft = draftFor(game, GUESS);
  const ended = timeLeft(game) === 0;
  const press = (change) => (event) => {
    const box = event.currentTarget.form.elements.guess;
    box.value = change(box.value);
    box.focus();
    edit({ text: box.value });
  };
  return h("form.guess", submits(() => move(game, { do: "done" })),
    h("input", {
      ...AS_TYPED, name: "guess", inputmode: "decimal", enterkeyhint: "done", maxlength: 60, value: draft.value.text, readonly: ended,
      required: !game.own.guess, "aria-label": "Your guess", "aria-describedby": "reading", placeholder: "Your guess",
      mounted: (box) => box.focus(), oninput: (event) => edit({ text: event.target.value }, { typing: true }),
    }),
    h("p.reading", { id: "reading", role: "status" }, reading(game, draft)),
    h(".row.keys", KEYS.map(([label, change]) => h("button", { ...KEEPS_FOCUS, type: "button", disabled: ended, onclick: press(change) }, label))),
    h("button.gold.big", { "data-do": "done", disabled: ended }, ended ? "Time’s up!" : "Lock it in"));
}
