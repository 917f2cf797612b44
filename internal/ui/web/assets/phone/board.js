// Writing a board of answers, one after another, with the keyboard up throughout.
import { h } from "../shared/dom.js";
import { timeLeft } from "../shared/time.js";
import { count } from "../shared/words.js";
import { moveButton, option, tell } from "./act.js";
import { draftFor, edit } from "./draft.js";
import { AS_TYPED, KEEPS_FOCUS, submits } from "./fields.js";

const LONGEST_ENTRY = 500;

const has = (entries, text) => entries.some((entry) => entry.toLowerCase() === text.toLowerCase());

// The text in the box is sent as the board's last entry, so it counts without an Enter.
const BOARD = {
  empty: { entries: [], text: "" },
  adopt({ board: sent = [] }, { entries, text }) {
    const endsWithBox = sent.at(-1) === text.trim() && !has(entries, text.trim());
    return { entries: endsWithBox ? sent.slice(0, -1) : sent, text };
  },
  move({ entries, text }, game) {
    const all = text.trim() && !has(entries, text.trim()) ? [...entries, text.trim()] : entries;
    return { do: "write", answers: all.slice(0, option(game, "write")?.max) };
  },
};

export function ownBoard(entries) {
  return entries && h("ul.entries", { "aria-label": "Your answers" }, entries.map((entry) => h("li", h("span", entry))));
}

export function board(game) {
  const draft = draftFor(game, BOARD);
  const { entries, text } = draft.value;
  const { max } = option(game, "write");
  const ended = timeLeft(game) === 0;
  const add = ({ elements: { entry: box } }) => {
    const entry = box.value.trim();
    const held = draft.value.entries;
    box.focus();
    if (!entry || ended) return;
    if (held.length >= max) return tell(`a board holds ${max} entries; take one off first`);
    if (has(held, entry)) tell(`you already have ${entry}`);
    box.value = "";
    edit({ entries: has(held, entry) ? held : [...held, entry], text: "" });
  };
  const remove = (entry) => edit({ entries: draft.value.entries.filter((other) => other !== entry) });
  return [
    h("form.row.entry", submits(add),
      h("input", {
        ...AS_TYPED, name: "entry", value: text, maxlength: LONGEST_ENTRY, enterkeyhint: "enter", readonly: ended,
        "aria-label": "An answer", placeholder: "Type an answer",
        mounted: (box) => box.focus(), oninput: (event) => edit({ text: event.target.value }, { typing: true }),
      }),
      h("button.gold", { ...KEEPS_FOCUS, disabled: ended }, "Add")),
    h("p.aside", { role: "status" }, draft.error ?? (ended ? "Time’s up!" : entries.length ? `${count(entries.length, "answer")} so far` : "Wrong answers cost nothing.")),
    h("ul.entries", { "aria-label": "Your answers" }, entries.map((entry) => h("li", { key: entry },
      h("span", entry),
      h("button", { ...KEEPS_FOCUS, "aria-label": `Take off ${entry}`, disabled: ended, onclick: () => remove(entry) }, "×"))).reverse()),
    moveButton(game, { do: "done" }, "I’m done", { style: "mint" }),
  ];
}
