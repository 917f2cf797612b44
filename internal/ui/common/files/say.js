// Writes the messages of a Go locale.Printer, which a page gets as JSON.

/** @typedef {{language: string, messages: Record<string, Record<string, string>>}} Printer */

/** Each language in its own words, for a chooser. */
export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español", fr: "Français" };

/** @type {Printer} */
let printer = { language: "en", messages: {} };
let plurals = new Intl.PluralRules("en");
let numbers = new Intl.NumberFormat("en");

/**
 * Makes this the page's language. The caller redraws.
 * @param {Printer} next
 */
export function speak(next) {
  printer = next;
  plurals = new Intl.PluralRules(next.language);
  // Left to itself, a browser writes Spanish 1200 where the server writes 1.200.
  numbers = new Intl.NumberFormat(next.language, { useGrouping: true });
  document.documentElement.lang = next.language;
}

/**
 * Gives the one of LANGUAGES for a tag such as de-AT, or else English.
 * @param {string | null | undefined} tag
 */
export function matchLanguage(tag) {
  const base = (tag ?? "").split("-")[0].toLowerCase();
  return Object.hasOwn(LANGUAGES, base) ? base : "en";
}

/**
 * Writes a number as the page's language does.
 * @param {number} number
 */
export function amount(number) {
  return numbers.format(number);
}

/**
 * Writes a message, with values for {1} and {2}. One with plural forms counts its first value.
 * Give the key as a literal, so that localetest finds it.
 * @param {string} key
 * @param {(string | number)[]} values
 */
export function say(key, ...values) {
  const forms = printer.messages[key];
  if (!forms) {
    console.error(`there is no message ${key}`);
    return key;
  }
  const text = forms[plurals.select(Number(values[0]))] ?? forms.other;
  return text.replace(/\{(\d)\}/g, (_, place) => {
    const value = values[place - 1];
    return typeof value === "number" ? amount(value) : value;
  });
}

/**
 * Joins names as the page's language does: "Red, Blue and Green".
 * @param {string[]} names
 */
export function list(names) {
  const style = printer.language === "en" ? "en-GB" : printer.language;
  return new Intl.ListFormat(style).format(names);
}
