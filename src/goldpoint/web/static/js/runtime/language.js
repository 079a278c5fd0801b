// Plurals and lists, for the `words.js` of each folder.

const LOCALE = "en";
const plurals = new Intl.PluralRules(LOCALE);
const alternatives = new Intl.ListFormat(LOCALE, { type: "disjunction" });
const items = new Intl.ListFormat(LOCALE, { type: "unit" });

/**
 * The form that goes with a count.
 * @param {number} count @param {{other: string} & Partial<Record<Intl.LDMLPluralRule, string>>} forms
 */
export const plural = (count, forms) => forms[plurals.select(count)] ?? forms.other;

/** "a, b, or c". @param {string[]} parts */
export const anyOf = (parts) => alternatives.format(parts);

/** "a, b, c". @param {string[]} parts */
export const listOf = (parts) => items.format(parts);

/** Whole sentences, one after another; empty ones are left out. @param {string[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
