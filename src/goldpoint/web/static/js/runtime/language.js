// The catalogue's messages, filled in as words/catalogue.py does it. The page carries them, as
// web/http/script_words.py describes.

/** @typedef {[name: string, form?: string, inCase?: string, isCapitalised?: boolean]} Gap */
/** @typedef {[name: string, branches: {[key: string]: Template}]} Choice */
/** @typedef {string | (string | Gap | Choice)[]} Template */
/** @typedef {{key: string, values: Values}} Message */
/** @typedef {string | number | Message | (string | number | Message)[]} Value */
/** @typedef {{[name: string]: Value}} Values */

/** @param {string} locale @param {Record<string, Template>} templates */
const languageOf = (locale, templates) => ({
  locale,
  templates,
  plurals: new Intl.PluralRules(locale),
  numbers: new Intl.NumberFormat(locale, { useGrouping: false }),
});

/** @type {ReturnType<typeof languageOf>} */
let spoken;

/** Take up a page's language. @param {string} locale @param {string} json Its messages. */
export function speak(locale, json) {
  spoken = languageOf(locale, JSON.parse(json));
}

if (globalThis.document)
  speak(document.documentElement.lang, document.getElementById("words")?.textContent ?? "{}");

/** Make the header that asks for the page's language. */
export const languageHeader = () => ({ "accept-language": spoken.locale });

/** Make a message for another's gap.
 * @param {string} key @param {Values} [values] @returns {Message} */
export const message = (key, values = {}) => ({ key, values });

/** @param {string} key Without `browser.`. @param {Values} [values] */
export const say = (key, values) => written(message(key, values));

/**
 * Write a value as a gap does.
 * @param {Value} value @param {string} [inCase] @param {string} [form] @returns {string}
 */
export function written(value, inCase = "", form = "") {
  if (typeof value === "string") return value;
  if (typeof value === "number") return spoken.numbers.format(value);
  if (Array.isArray(value)) {
    const type = form === "or" ? "disjunction" : "conjunction";
    const items = value.map((each) => written(each, inCase));
    return new Intl.ListFormat(spoken.locale, { type }).format(items);
  }
  const template = spoken.templates[value.key];
  if (template === undefined) throw new Error(`The page has no message ${value.key}`);
  return filled(template, { ...value.values, case: inCase });
}

/** @param {string} text */
export const capitalised = (text) =>
  text.replace(/^./u, (first) => first.toLocaleUpperCase(spoken.locale));

/** Join whole sentences, leaving out empty ones. @param {string[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/**
 * Find which of these English words was typed, as it is or translated.
 * @param {string} text @param {string[]} words
 */
export function typedWord(text, words) {
  const own = words.find((word) => plain(say(`typed.${word}`)) === plain(text));
  return own ?? words.find((word) => word === plain(text));
}

/** Drop capitals and accents, which a keyboard may lack. @param {string} text */
const plain = (text) => text.toUpperCase().normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {Template} template @param {Values} values @returns {string} */
function filled(template, values) {
  if (typeof template === "string") return template;
  const texts = template.map((part) => {
    if (typeof part === "string") return part;
    const [name, form, inCase, isCapitalised] = part;
    const value = values[name];
    if (typeof form === "object") {
      const key = [...keysOf(value), "other"].find((each) => Object.hasOwn(form, each));
      return key === undefined ? "" : filled(form[key], values);
    }
    const text = written(value, inCase === "case" ? `${values.case}` : inCase, form);
    return isCapitalised ? capitalised(text) : text;
  });
  return texts.join("");
}

/** List a choice's keys that a value fits, closest first.
 * @param {Value} value @returns {string[]} */
function keysOf(value) {
  if (typeof value === "string") return [value];
  if (typeof value === "number") return [`${value}`, spoken.plurals.select(value)];
  return Array.isArray(value) ? keysOf(value.length) : value.key.split(".").slice(-1);
}
