// How code refers to words without holding any: by key, to be looked up in the player's language.

export type Values = Readonly<Record<string, string | number | Wording>>;

/** A key with the values for its placeholders (`count` also picks the plural), or a maker's text to show as it is. */
export type Wording = { readonly key: string; readonly values?: Values } | { readonly text: string };

/** A bare string is a key. */
export type Phrase = string | Wording;

export const phrase = (key: string, values?: Values): Wording => ({ key, values });

export type Say = (phrase: Phrase) => string;

/** A phrase as it must be to fill a gap in another. */
export const worded = (text: Phrase): Wording => (typeof text === 'string' ? phrase(text) : text);
