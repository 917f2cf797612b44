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
  mat: ["Betting mat", { centered: "Centred", offset: "Offset" }],
};

/** The label and the example of each option that is typed. @type {Record<string, string[]>} */
const BOXES = {
  count: ["How many cards (the least used first)", "All"],
  bleed: ["Bleed", "0.125in"],
  offset: ["Shift the backs (right, down, in mm)", "0,0"],
  link: ["QR codes to the referee's page at", "https://…"],
};

/** @type {Record<string, string>} */
const TICKS = { opening: "With a title card and rules cards", inkSaver: "Save ink: outlines in place of colour" };

/** What was chosen stays until the page is closed. @type {Form} */
const chosen = { what: "deck" };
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
  const { what, format, duplex } = chosen;
  if (what === "kit") return ["paper", "size", "mat", "inkSaver"];
  if (what === "booklet") return ["paper", "size", "inkSaver"];
  if (what === "box") return ["count", "paper", "size", "answers", "opening", "inkSaver"];
  const isASet = what === "deck" || what === "unplayed";
  const forSheets = duplex === "fold" ? ["paper", "duplex"] : ["paper", "duplex", "offset"];
  return [
    isASet ? ["tag", "count"] : [],
    ["format", "size", "answers"],
    format === "shop" ? "bleed" : forSheets,
    "link",
    isASet ? "opening" : [],
    "inkSaver",
  ].flat();
}

async function download() {
  const keys = ["what", ...optionsThatApply()];
  const request = { ...Object.fromEntries(keys.map((key) => [key, chosen[key]])), card: desk.sheet?.ref.id };
  const response = await send("pdf", JSON.stringify(request));
  const receipt = JSON.parse(decodeURIComponent(response.headers.get("Antedeck-Receipt") ?? ""));
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: receipt.Name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
  return { lines: receipt.Lines };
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

function tagChoice() {
  const tags = [...new Set(desk.state?.cards.flatMap((card) => card.tags ?? []))].sort();
  const menu = choice("tag", "Tag", { "": "Any", ...Object.fromEntries(tags.map((tag) => [tag, tag])) });
  return tags.length > 0 && menu;
}

/** @param {string} key */
function box(key) {
  const [label, placeholder] = BOXES[key];
  const binding = bound(chosen[key] ?? "", (text) => choose({ [key]: text }));
  return h("label.field", { key }, h("span", label), h("input", { id: `print-${key}`, placeholder, ...binding }));
}

/** @param {string} key */
function control(key) {
  if (key === "tag") return tagChoice();
  if (key in BOXES) return box(key);
  if (key in TICKS) return tick(TICKS[key], Boolean(chosen[key]), (isOn) => choose({ [key]: isOn }));
  const [label, names] = OPTIONS[key];
  return choice(key, label, Object.fromEntries(desk.about.print[key].map((value) => [value, names[value] ?? value])));
}

function printDialog() {
  const hasCard = desk.sheet?.values.prompt && desk.sheet.ref.section !== "deck";
  const things = {
    deck: "The whole deck",
    ...(hasCard && { card: "Only this card" }),
    changed: "Cards changed since they were printed",
    unplayed: "Cards never printed or played",
    booklet: "The booklet of answers",
    box: "A box for the deck",
    kit: "Rules, boards and chips",
  };
  const what = choice("what", "What", things);
  return outputDialog(
    "Print",
    h(".pair", what, optionsThatApply().map(control)),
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
