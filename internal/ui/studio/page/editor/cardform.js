// The form of a list card or a number card.

import { h } from "../../../common/files/dom.js";
import { answersPanel, rejectList } from "./answers.js";
import { button, focusSoon, sign, tick } from "./controls.js";
import { cardOf, copyCard, deleteCard, desk, moveCard } from "./desk.js";
import { chipsField, choiceField, folded, idField, proseField, textField } from "./fields.js";
import { remarksOn } from "./remarks.js";
import { fileField } from "./upload.js";

/** @import { Sheet } from "./sheet.js" */

/** @param {Sheet} sheet */
function toolbar(sheet) {
  const card = cardOf(sheet);
  const { section, file } = sheet.ref;
  const siblings = desk.state?.cards.filter(({ ref }) => ref.section === section && ref.file === file) ?? [];
  const mover = (/** @type {string} */ arrow, /** @type {string} */ label, /** @type {number} */ by) => {
    const to = card && siblings[siblings.indexOf(card) + by];
    return sign(arrow, label, () => card && to && moveCard(card, to), { disabled: !to });
  };
  return h(
    ".heading",
    h("h2", section === "subjects" ? "List card" : "Number card"),
    mover("↑", "Move the card up", -1),
    mover("↓", "Move the card down", 1),
    button("Copy", () => copyCard(sheet), { id: "copy", class: "small", disabled: sheet.isNew }),
    button("Delete", () => deleteCard(sheet), { id: "delete", class: "small" }),
  );
}

/**
 * @param {Sheet} sheet
 * @param {boolean} isList
 */
function frontPanel(sheet, isList) {
  const categories = [...new Set(desk.state?.cards.map((card) => card.category))];
  const prompt = isList
    ? { key: "prompt", label: "What should the players list?", placeholder: "Countries of South America" }
    : { key: "prompt", label: "Question", placeholder: "How many keys has a piano?" };
  const hint = isList ? "Players bet on this alone at first." : "";
  return h(
    "section.panel",
    proseField(sheet, prompt, () => focusSoon(isList ? "add-answers" : "field-answer")),
    !isList && numberFields(sheet),
    h(
      ".pair",
      textField(sheet, { key: "category", label: "Category", placeholder: desk.state?.name, list: "categories", hint }),
      fileField(sheet, { key: "image", label: "Picture" }),
    ),
    h(
      "datalist",
      { id: "categories" },
      categories.map((value) => h("option", { key: value, value })),
    ),
  );
}

/** @param {Sheet} sheet */
function numberFields(sheet) {
  const echo = sheet.proof.card?.echo;
  return h(
    ".triple",
    textField(sheet, { key: "answer", label: "Answer", hint: echo && `Read as ${echo}` }),
    textField(sheet, { key: "unit", label: "Unit", placeholder: "km, £, years" }),
    choiceField(sheet, { key: "kind", label: "It is" }, { "": "a number", year: "a year" }),
  );
}

/** @param {Sheet} sheet */
function judgingPanel(sheet) {
  const { kind, first_names: firstNames } = sheet.values;
  const kinds = { "": "Things", people: "People: a surname counts" };
  const orders = { "": "A to Z if over 12", "as-written": "As written", "a-z": "A to Z" };
  const optional = "Such as Lake, so that Erie counts for Lake Erie.";
  return folded(
    sheet,
    { title: "How answers are judged", keys: ["kind", "first_names", "optional_words", "reject", "expect", "order"] },
    choiceField(sheet, { key: "kind", label: "The answers are" }, kinds),
    (kind === "people" || firstNames) &&
      tick("A first name alone counts too", firstNames, (is) => sheet.set({ first_names: is })),
    remarksOn(sheet, "first_names"),
    chipsField(sheet, { key: "optional_words", label: "Words that players may leave out", hint: optional }),
    rejectList(sheet),
    h(
      ".pair",
      textField(sheet, { key: "expect", label: "Expected count", hint: "Warns you if an answer goes missing." }),
      choiceField(sheet, { key: "order", label: "Printed order" }, orders),
    ),
  );
}

/** @param {Sheet} sheet */
function detailsPanel(sheet) {
  return folded(
    sheet,
    { title: "Note, source and tags", keys: ["note", "source", "as_of", "tags", "id", "allow"] },
    proseField(sheet, { key: "note", label: "Note", hint: "A line to read out with the answer." }),
    h(
      ".pair",
      textField(sheet, { key: "source", label: "Source", hint: "Where the card can be checked." }),
      textField(sheet, { key: "as_of", label: "True as of", hint: "A year, or a date such as 2024-06-30." }),
    ),
    chipsField(sheet, { key: "tags", label: "Tags", hint: "To choose cards by, when printing or playing." }),
    h(
      ".pair",
      idField(sheet, "Saved games know the card by this."),
      chipsField(sheet, { key: "allow", label: "Ignored warnings" }),
    ),
  );
}

/** @param {Sheet} sheet */
export function cardForm(sheet) {
  const isList = sheet.ref.section === "subjects";
  return [
    toolbar(sheet),
    remarksOn(sheet, ""),
    frontPanel(sheet, isList),
    isList && [answersPanel(sheet), judgingPanel(sheet)],
    detailsPanel(sheet),
  ];
}
