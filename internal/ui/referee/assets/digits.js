// Exact decimals, as text. With no server to read them, guesses must be in digits.

const PLAIN = /^(\d*)(?:\.(\d+))?$/;
const GROUPED = /^([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+)(?:\.(\d+))?$/;
// Some phones' number pads have only the other mark.
const OTHER_MARK = /^(\d*),(\d+)$/;
const MOST_DIGITS = 40;

/**
 * Gives a guess in the form -1234.5, or "" if it is no clear number.
 * @param {string} typed
 * @param {string} decimal The deck's decimal mark.
 */
export function readDigits(typed, decimal) {
  const signed = typed.trim().replace(/\s+/g, " ").replace("−", "-");
  const sign = signed.startsWith("-") ? "-" : "";
  let digits = signed.slice(sign.length);
  if (decimal === ",") digits = digits.replace(/[.,]/g, (mark) => (mark === "." ? "," : "."));
  const parts = PLAIN.exec(digits) ?? GROUPED.exec(digits) ?? OTHER_MARK.exec(digits);
  if (!parts || !digits || digits.length > MOST_DIGITS) return "";
  const whole = BigInt(parts[1].replace(/\D/g, ""));
  return `${sign}${whole}${parts[2] ? `.${parts[2]}` : ""}`;
}

/** @param {string} value */
function scaled(value) {
  const [whole, fraction = ""] = value.split(".");
  return BigInt(whole + fraction.padEnd(MOST_DIGITS, "0"));
}

/**
 * @param {string} a
 * @param {string} b
 */
export function compare(a, b) {
  return Math.sign(Number(scaled(a) - scaled(b)));
}

/**
 * Writes a value with a language's marks. A year has no thousands.
 * @param {string} value
 * @param {{decimal: string, group: string}} marks
 * @param {boolean} [isYear]
 */
export function written(value, { decimal, group }, isYear) {
  const [whole, fraction] = value.split(".");
  const grouped = isYear ? whole : whole.replace(/\B(?=(?:\d{3})+$)/g, group);
  return fraction ? grouped + decimal + fraction : grouped;
}

/**
 * Writes a value with its unit so that it cannot be taken two ways: £3 142, or 3.1420 km.
 * @param {string} value
 * @param {string} decimal
 * @param {import("./types.js").Card} card
 */
export function echo(value, decimal, { year, before = "", after = "" }) {
  const sign = value.startsWith("-") ? "-" : "";
  const digits = value.slice(sign.length).replace(/\.\d{3}$/, "$&0");
  return sign + before + written(digits, { decimal, group: "\u00a0" }, year) + after;
}
