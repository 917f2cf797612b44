// Offers: additions that the server has tried with the judge, and that one tap accepts.

import { h } from "../../../common/files/dom.js";
import { counted, sentence } from "../shared/parts.js";
import { button } from "./controls.js";

/** @import { Answer, Form, Offer } from "../shared/types.js" */
/** @import { Sheet } from "./sheet.js" */

/** @type {Record<string, (text: string) => string>} */
const LABELS = {
  kind: () => "These are people",
  optional_word: (text) => `Make “${text}” optional`,
  reject: (text) => `Never count “${text}”`,
  answer: (text) => `Add “${text}” as an answer`,
};

/**
 * @param {Form} values
 * @param {Offer} offer
 * @returns {Form} What changes.
 */
function changesFor(values, { add, text, answer }) {
  if (add === "kind") return { kind: text };
  if (add === "optional_word") return { optional_words: [...values.optional_words, text] };
  if (add === "reject") return { reject: [...values.reject, { name: text, why: "" }] };
  if (add === "answer") return { answers: [...values.answers, { name: text, aliases: [], exact: false }] };
  const withAlias = (/** @type {Answer} */ one) =>
    one.name.trim() === answer ? { ...one, aliases: [...one.aliases, text] } : one;
  return { answers: values.answers.map(withAlias) };
}

/**
 * @param {Sheet} sheet
 * @param {Offer[]} offers
 */
function accept(sheet, offers) {
  /** @type {Form} */
  const changes = {};
  for (const offer of offers) Object.assign(changes, changesFor({ ...sheet.values, ...changes }, offer));
  sheet.proof.offers = sheet.proof.offers.filter((offer) => !offers.includes(offer));
  sheet.set(changes);
}

/**
 * @param {Sheet} sheet
 * @param {Answer} answer
 */
export function aliasOffers(sheet, answer) {
  const offers = sheet.proof.offers.filter((offer) => offer.add === "alias" && offer.answer === answer.name.trim());
  return offers.map((offer) =>
    button(`+ ${offer.text}${offer.doubtful ? "?" : ""}`, () => accept(sheet, [offer]), {
      key: offer.text,
      class: ["offer", offer.doubtful && "doubtful"],
      title: `${offer.doubtful ? "Perhaps" : "Offered"}, since ${offer.why}`,
      "aria-label": `Add ${offer.text} as an alias of ${answer.name}`,
    }),
  );
}

/**
 * The offers for the card as a whole, and a way to take all the safe aliases at once.
 * @param {Sheet} sheet
 */
export function cardOffers(sheet) {
  const aliases = sheet.proof.offers.filter((offer) => offer.add === "alias" && !offer.doubtful);
  const others = sheet.proof.offers.filter((offer) => offer.add !== "alias");
  if (aliases.length + others.length === 0) return null;
  const examples = aliases.slice(0, 3).map((offer) => offer.text);
  const line = (/** @type {Offer} */ offer) =>
    h(
      "li",
      h("p", sentence(offer.why)),
      button(LABELS[offer.add](offer.text), () => accept(sheet, [offer]), { class: "small good" }),
    );
  return h(
    "ul.offers",
    { "aria-label": "Offers" },
    aliases.length > 0 &&
      h(
        "li",
        h("p", `Players may also write ${examples.join(", ")}${aliases.length > examples.length ? " and more" : ""}.`),
        button(`Add ${counted(aliases.length, "alias", "aliases")}`, () => accept(sheet, aliases), {
          id: "accept-all",
          class: "small good",
        }),
      ),
    others.map(line),
  );
}
