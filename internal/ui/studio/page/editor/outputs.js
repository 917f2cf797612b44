// The dialogs that download a PDF and add the deck to the library.

import { h, redraw } from "../../../common/files/dom.js";
import { closeDialog, counted, dialog, sentence } from "../shared/parts.js";
import { asRefusal, post, Refusal, send } from "../shared/server.js";
import { bound, options, tick } from "./controls.js";
import { desk, open, saveAll, showDialog, tell } from "./desk.js";

/** @import { Child } from "../../../common/files/dom.js" */
/** @import { FaultyCard, Form } from "../shared/types.js" */

/** @type {Record<string, [string, Record<string, string>]>} */
const OPTIONS = {
  format: ["Printer", { sheets: "At home, on sheets to cut", shop: "A print shop" }],
  size: ["Card size", { poker: "Poker", bridge: "Bridge", tarot: "Tarot", index: "Index card" }],
  paper: ["Paper", { "": "As on this computer", a4: "A4", letter: "US Letter", a3: "A3" }],
  duplex: [
    "Sides",
    {
      long: "Both, flipped on the long edge",
      short: "Both, flipped on the short edge",
      fold: "One, then fold and glue",
      manual: "All fronts, then all backs",
    },
  ],
  answers: ["Answers", { back: "On the back", booklet: "In a booklet", cards: "On cards of their own" }],
};

/** What was chosen stays until the page is closed. @type {Form} */
const chosen = { what: "deck", inkSaver: false, tag: "", offset: "", link: "" };
/** @type {{isBusy?: boolean, lines?: string[], refusal?: Refusal, wouldRemove?: string[]}} */
let outcome = {};

/** @param {() => Promise<typeof outcome>} task */
async function attempt(task) {
  if (outcome.isBusy) return;
  outcome = { isBusy: true };
  redraw();
  try {
    if (!(await saveAll()))
      throw new Refusal({ message: "some of what you typed is not saved yet; see to that first" });
    // From now on something outside the file may know the card by its id.
    if (desk.sheet) desk.sheet.idFollows = desk.sheet.isNew;
    outcome = await task();
  } catch (error) {
    outcome = { refusal: asRefusal(error) };
  }
  redraw();
}

/** Only the options that bear on what is chosen. The server refuses the others. */
function optionsThatApply() {
  if (chosen.what === "kit" || chosen.what === "booklet") return ["paper", "size"];
  if (chosen.what === "box") return ["paper", "size", "answers"];
  return chosen.format === "shop" ? ["format", "size", "answers"] : ["format", "size", "paper", "duplex", "answers"];
}

/** The labels and examples of the options that are typed, where they apply. */
function boxesThatApply() {
  const hasCards = optionsThatApply().includes("format");
  const hasBacks = optionsThatApply().includes("duplex") && chosen.duplex !== "fold";
  return [
    hasBacks ? [["offset", "Shift the backs (right, down, in mm)", "0,0"]] : [],
    hasCards ? [["link", "QR codes to the referee's page at", "https://…"]] : [],
  ].flat();
}

/** @param {string[]} about */
function box([key, label, placeholder]) {
  const binding = bound(chosen[key], (text) => choose({ [key]: text }));
  return h("label.field", { key }, h("span", label), h("input", { placeholder, ...binding }));
}

function tagChoice() {
  const tags = [...new Set(desk.state?.cards.flatMap((card) => card.tags ?? []))].sort();
  if (tags.length > 0 && chosen.what === "deck") {
    return choice("tag", "Tag", { "": "Any", ...Object.fromEntries(tags.map((tag) => [tag, tag])) });
  }
  chosen.tag = "";
  return null;
}

async function download() {
  const keys = ["what", "tag", "inkSaver", ...optionsThatApply(), ...boxesThatApply().map(([key]) => key)];
  const request = { ...Object.fromEntries(keys.map((key) => [key, chosen[key]])), card: desk.sheet?.ref.id };
  const response = await send("pdf", JSON.stringify(request));
  const receipt = JSON.parse(decodeURIComponent(response.headers.get("Antedeck-Receipt") ?? ""));
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: receipt.Name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
  // The other lines point to flags, for which this dialog has its own choices.
  return { lines: receipt.Lines.filter((/** @type {string} */ line) => !line.includes(" --")) };
}

/** @param {Form} changes */
function choose(changes) {
  Object.assign(chosen, changes);
  outcome = { isBusy: outcome.isBusy };
  redraw();
}

/**
 * @param {string} key
 * @param {string} label
 * @param {Record<string, string>} choices
 */
function choice(key, label, choices) {
  if (!(chosen[key] in choices)) chosen[key] = Object.keys(choices)[0];
  const binding = bound(chosen[key], (value) => choose({ [key]: value }));
  return h("label.field", { key }, h("span", label), h("select", { id: `print-${key}`, ...binding }, options(choices)));
}

/** @param {string} key */
function optionChoice(key) {
  const [label, names] = OPTIONS[key];
  return choice(key, label, Object.fromEntries(desk.about.print[key].map((value) => [value, names[value] ?? value])));
}

function printDialog() {
  const hasCard = desk.sheet?.values.prompt && desk.sheet.ref.section !== "deck";
  const things = {
    deck: "The whole deck",
    ...(hasCard && { card: "Only this card" }),
    changed: "Cards changed since they were printed",
    booklet: "The booklet of answers",
    box: "A box for the deck",
    kit: "Rules, boards and chips",
  };
  const what = choice("what", "What", things);
  return outputDialog(
    "Print",
    h(".pair", what, tagChoice(), optionsThatApply().map(optionChoice), boxesThatApply().map(box)),
    tick("Save ink: outlines in place of colour", chosen.inkSaver, (inkSaver) => choose({ inkSaver })),
    outcome.lines &&
      h(
        ".receipt",
        { role: "status" },
        outcome.lines.map((line) => h("p", sentence(line))),
      ),
    ending(outcome.isBusy ? "Making the PDF…" : "Download the PDF", () => attempt(download)),
  );
}

/** @param {FaultyCard} card */
function faultItem({ ref, title, message }) {
  const onclick = (/** @type {Event} */ event) => {
    closeDialog(event);
    if (ref) open(ref);
  };
  return h("li", ref ? h("button.link", { type: "button", onclick }, title) : title, h("small", sentence(message)));
}

/**
 * @param {string} label
 * @param {(() => void) | null} onclick
 */
function ending(label, onclick) {
  const { refusal } = outcome;
  return [
    refusal &&
      h(".problem.error", { role: "alert" }, h("p", sentence(refusal.message)), h("ul", refusal.cards.map(faultItem))),
    h(
      ".buttons.end",
      h("button", { type: "button", onclick: closeDialog }, "Close"),
      onclick && h("button.gold", { id: "confirm", type: "button", autofocus: true, onclick }, label),
    ),
  ];
}

/**
 * @param {string} label
 * @param {Child[]} children
 */
function outputDialog(label, ...children) {
  return dialog({ id: "output", label, onclose: () => showDialog(null) }, h("h2", label), children);
}

export function openPrint() {
  outcome = { isBusy: outcome.isBusy };
  showDialog(printDialog);
}

/** @param {boolean} replace Agrees to lose the cards that only the library's copy has. */
export async function addToLibrary(replace) {
  await attempt(async () => {
    const { change, wouldRemove } = await post("add", { replace });
    if (wouldRemove) return { wouldRemove };
    const count = (change.new?.length ?? 0) + (change.changed?.length ?? 0) + change.unchanged;
    tell({ text: `The library now has ${counted(count, "card")} as \`${change.deck}\`, ready to play` });
    return {};
  });
  showDialog(outcome.refusal || outcome.wouldRemove ? libraryDialog : null);
}

function libraryDialog() {
  const lost = outcome.wouldRemove;
  return outputDialog(
    "Add to the library",
    lost && [
      h("p", `The library's copy of this deck has ${counted(lost.length, "card")} that this one does not:`),
      h(
        "ul.lost",
        lost.slice(0, 10).map((prompt) => h("li", prompt)),
        lost.length > 10 && h("li", "and more"),
      ),
    ],
    ending("Replace the library's copy", lost ? () => addToLibrary(true) : null),
  );
}
