// The editor's page: the bar, the list of cards, one form, and its faces.

import { h, mount, redraw } from "../../../common/files/dom.js";
import { ignoreDoubleTaps } from "../../../common/files/taps.js";
import { enlargedFace, faces } from "../shared/faces.js";
import { counted, logo, problemList, sentence } from "../shared/parts.js";
import { follow } from "../shared/server.js";
import { cardForm } from "./cardform.js";
import { button, sign } from "./controls.js";
import { deckForm } from "./deckform.js";
import { desk, fixFile, follows, show, showSomething, takeBack, tell, unsavedSheets } from "./desk.js";
import { addToLibrary, openPrint } from "./outputs.js";
import { isAboutHeader, newCard, sidebar } from "./sidebar.js";
import { stashFor } from "./stash.js";

/** @import { Problem, Snapshot } from "../shared/types.js" */
/** @import { Sheet } from "./sheet.js" */

/** @param {Sheet} sheet */
function isStuck(sheet) {
  return sheet.unsaved.size > 0 && (sheet.refusal !== null || Object.keys(sheet.conflicts).length > 0);
}

function isEmpty() {
  return desk.state?.cards.length === 0 && !desk.state.broken;
}

function status() {
  const unsaved = unsavedSheets();
  const isLost = unsaved.some(isStuck) || !desk.isLive;
  const goodNews = unsaved.length > 0 ? "Saving…" : "Saved";
  const badNews = unsaved.length > 0 ? "Not saved" : "Stopped";
  return h("p.status", { id: "status", class: isLost && "lost" }, isLost ? badNews : goodNews);
}

function bar() {
  const toggleList = () => {
    desk.showsList = !desk.showsList;
    redraw();
  };
  const stepButton = (/** @type {"undo" | "redo"} */ id, /** @type {string} */ label, /** @type {boolean} */ can) =>
    button(label, () => takeBack(id), { id, disabled: !can, "data-repeats": true });
  return h(
    "header.bar",
    logo(),
    button("Cards", toggleList, { id: "list", "aria-expanded": desk.showsList }),
    h(
      ".title",
      h("h1", desk.state?.name || "antedeck editor"),
      h("p", isEmpty() ? "No cards yet" : desk.state?.summary),
    ),
    status(),
    h(
      ".buttons",
      stepButton("undo", "Undo", desk.steps.undo > 0 || unsavedSheets().length > 0),
      stepButton("redo", "Redo", desk.steps.redo > 0),
      button("Add to library", () => addToLibrary(false), { id: "add" }),
      button("Print", openPrint, { id: "print", class: "gold" }),
    ),
  );
}

function trouble() {
  const isToldElsewhere = (/** @type {Problem} */ problem) => isAboutHeader(problem) || problem.rule === "empty-deck";
  const problems = desk.state?.problems.filter((problem) => !isToldElsewhere(problem)) ?? [];
  const stuck = desk.left.filter(isStuck);
  if (desk.isLive && problems.length + stuck.length === 0) return null;
  const fixButton = (/** @type {Problem} */ { fix }) => fix && button("Fix it", () => fixFile(fix), { class: "small" });
  const stopped = "The editor has stopped. What you type is kept in this browser: edit the deck again to save it";
  const broken =
    "A file of this deck has an error. It is left as it is until that is mended, here or in a text editor.";
  return h(
    "section",
    { id: "trouble", "aria-label": "Problems with the deck", tabindex: 0 },
    !desk.isLive && h("p.alarm", { role: "alert" }, sentence(stopped)),
    desk.state?.broken && h("p.alarm", { role: "alert" }, broken),
    stuck.length > 0 &&
      h(
        ".buttons",
        h("p", `${counted(stuck.length, "other form has", "other forms have")} changes that are not saved.`),
        button("Show me", () => show(stuck[0]), { class: "small" }),
      ),
    problemList(problems, fixButton),
  );
}

/** @param {Sheet} sheet */
function refusalView(sheet) {
  const { refusal } = sheet;
  const isToldAbove = refusal?.kind === "stopped" && sheet.isLoaded;
  if (!refusal || isToldAbove) return null;
  const hasUnsaved = sheet.unsaved.size > 0;
  const isGone = refusal.kind === "gone";
  return h(
    ".problem.error.refusal",
    { role: "alert" },
    h("p", hasUnsaved && h("b", "Unsaved: "), sentence(refusal.message)),
    hasUnsaved &&
      h(
        ".buttons",
        isGone
          ? button("Keep mine as a new card", () => sheet.keepAsNew(), { class: "small" })
          : button("Try again", () => sheet.sync(), { class: "small" }),
        button("Discard my changes", () => sheet.discard().then(showSomething), { class: "small" }),
      ),
  );
}

function welcome() {
  const choice = (/** @type {"subjects" | "questions"} */ section, /** @type {string[]} */ ...[title, what, example]) =>
    h(
      "button.choice",
      { type: "button", id: `first-${section}`, onclick: () => newCard(section) },
      h("b", title),
      h("span", what),
      h("i", example),
    );
  return h(
    "main.welcome",
    h("h2", "Write your first card"),
    h("p", "It is saved as you type, and you see it just as it will print."),
    h(
      ".pair",
      choice("subjects", "A list card", "Players bet on who can name the most.", "Countries of South America"),
      choice("questions", "A number card", "Players guess, then bet on the best guess.", "How many keys has a piano?"),
    ),
  );
}

/**
 * @param {Sheet} sheet
 * @param {Snapshot} state
 */
function workbench(sheet, state) {
  const isHeader = sheet.ref.section === "deck";
  const { card } = sheet.proof;
  return h(
    "main.bench",
    h(
      ".form",
      { key: sheet.uid, "data-id": sheet.ref.id },
      refusalView(sheet),
      sheet.isLoaded && (isHeader ? deckForm(sheet) : cardForm(sheet)),
    ),
    h(".proof", card && [faces(card, state), !isHeader && sheet.trial.view(card)]),
  );
}

function notice() {
  const { notice } = desk;
  return h(
    "div",
    { id: "notice", role: "status" },
    notice &&
      h(
        ".toast",
        { class: notice.isBad && "bad" },
        h("p", sentence(notice.text)),
        notice.canUndo && button("Undo", () => takeBack("undo"), { class: "small" }),
        sign("×", "Dismiss", () => tell(null)),
      ),
  );
}

function page() {
  const { state, sheet } = desk;
  return [
    bar(),
    trouble(),
    state &&
      h(
        ".desk",
        { class: desk.showsList && "shows-list" },
        sidebar(state),
        sheet ? workbench(sheet, state) : isEmpty() ? welcome() : h("main"),
      ),
    notice(),
    desk.dialog?.(),
    enlargedFace(() => sheet?.proof.card),
  ];
}

/** A box that kept old text while it had the focus would write that text back with the next key. */
function refreshFocusedBox() {
  const box = /** @type {HTMLInputElement | null} */ (document.activeElement);
  const value = box?.dataset.value;
  const differs = value !== undefined && box?.value.replace(/\s/g, "") !== value.replace(/\s/g, "");
  if (box && differs) box.value = value;
}

/** @param {KeyboardEvent} event */
function shortcuts(event) {
  if (!event.ctrlKey && !event.metaKey) return;
  const key = event.key.toLowerCase();
  const box = /** @type {HTMLInputElement} */ (event.target);
  // A box with text in it has the browser's own undo.
  const isTyping = box.matches("input, textarea") && box.value !== "";
  if (key === "s") {
    event.preventDefault();
    desk.sheet?.sync();
  } else if ((key === "z" || key === "y") && !isTyping && !desk.dialog) {
    event.preventDefault();
    takeBack(key === "y" || event.shiftKey ? "redo" : "undo");
  }
}

/** @param {BeforeUnloadEvent} event */
function beforeLeaving(event) {
  // Leaving a box adds the alias or answer that is still in it.
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  for (const sheet of unsavedSheets()) sheet.sync();
  if (unsavedSheets().length > 0) event.preventDefault();
}

ignoreDoubleTaps();
document.addEventListener("keydown", shortcuts);
addEventListener("beforeunload", beforeLeaving);
mount(page, refreshFocusedBox);
desk.about = await fetch("about").then((response) => response.json());
stashFor(desk.about.path);
follow(follows);
