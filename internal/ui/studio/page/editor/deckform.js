// The form of the deck itself: its name, language and look.

import { h } from "../../../common/files/dom.js";
import { bound, button, options } from "./controls.js";
import { desk } from "./desk.js";
import { chipsField, field, folded, idField, textField } from "./fields.js";
import { remarksOn } from "./remarks.js";
import { fileField } from "./upload.js";

/** @import { Sheet } from "./sheet.js" */

const LANGUAGES = { "": "English", de: "Deutsch", es: "Español", fr: "Français" };
const NO_COLOR = "#ffffff";

/** @param {Sheet} sheet */
function languageField(sheet) {
  const tag = sheet.values.language;
  const chosen = tag === "en" ? "" : tag;
  const choices = chosen in LANGUAGES ? LANGUAGES : { ...LANGUAGES, [tag]: tag };
  const take = (/** @type {string} */ language) => sheet.set({ language });
  const hint = "It decides how answers are judged, numbers are read and cards are worded.";
  const select = h("select", { id: "field-language", ...bound(chosen, take) }, options(choices));
  const other = h("input", {
    "aria-label": "Another language, by its code",
    placeholder: "or a code, such as pt-BR",
    value: chosen in LANGUAGES ? "" : tag,
    onchange: (event) => take(event.target.value),
  });
  return field(sheet, { key: "language", label: "Language", hint }, h(".pair", select, other));
}

/**
 * @param {string} label
 * @param {string} color Empty for one that antedeck chooses.
 * @param {(color: string) => void} take
 */
function swatch(label, color, take) {
  const sixDigits = color.toLowerCase().replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  const picker = h("input", { type: "color", class: !color && "unset", ...bound(sixDigits || NO_COLOR, take) });
  return h(
    "li.swatch",
    { key: label },
    h("label", picker, label),
    color
      ? button("Reset", () => take(""), { class: "small", "aria-label": `Reset ${label}` })
      : h("small", "automatic"),
  );
}

/** @param {Sheet} sheet */
function colorFields(sheet) {
  /** @type {Record<string, string>} */
  const colors = sheet.values.categories;
  // A colour is for its category whatever the case, so each is listed once, as the look spells it.
  const names = [...(desk.state?.cards.map((card) => card.category) ?? []), ...Object.keys(colors)];
  const categories = [...new Map(names.map((name) => [name.toLowerCase(), name])).values()];
  const categorySwatch = (/** @type {string} */ name) =>
    swatch(name, Object.hasOwn(colors, name) ? colors[name] : "", (color) => {
      const chosen = Object.entries({ ...colors, [name]: color }).filter(([, color]) => color);
      sheet.type("categories", Object.fromEntries(chosen));
    });
  const deckSwatch = swatch("The whole deck", sheet.values.color, (color) => sheet.type("color", color));
  return h(
    ".field",
    { "data-field": "color" },
    h("span", "Colours"),
    h("ul.swatches", deckSwatch, categories.map(categorySwatch)),
    remarksOn(sheet, "color"),
    remarksOn(sheet, "categories"),
  );
}

/** @param {Sheet} sheet */
export function deckForm(sheet) {
  return [
    h(".heading", h("h2", "Name and look")),
    remarksOn(sheet, ""),
    h("section.panel", textField(sheet, { key: "name", label: "The deck's name" }), languageField(sheet)),
    h(
      "section.panel",
      h(
        ".pair",
        fileField(sheet, { key: "logo", label: "Logo" }),
        fileField(sheet, { key: "cover", label: "Cover", hint: "For the box and the title card." }),
      ),
      fileField(sheet, { key: "font", label: "Font", hint: "For titles and prompts." }),
      colorFields(sheet),
    ),
    folded(
      sheet,
      { title: "Authors and licence", keys: ["authors", "license", "id"] },
      chipsField(sheet, { key: "authors", label: "Authors" }),
      h(
        ".pair",
        textField(sheet, { key: "license", label: "Licence", placeholder: "CC-BY-4.0" }),
        idField(sheet, "The library knows the deck by this."),
      ),
    ),
    h("small", `Saved in ${desk.about.path}`),
  ];
}
