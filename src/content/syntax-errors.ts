// Says why some text is not JSONC. The parser knows only what it expected, so the usual slips are told by their look.
import { createScanner, type ParseError, printParseErrorCode } from 'jsonc-parser';

const EXPECTED: Record<string, string> = {
  InvalidSymbol: 'This is not a value. Put text and field names in "double quotes", and write numbers like 12 or 0.5.',
  InvalidNumberFormat: 'This is not a number. Write one like 12 or 0.5.',
  UnexpectedEndOfNumber: 'This number stops short. Write one like 12 or 0.5.',
  PropertyNameExpected: 'A field\'s name, in "double quotes", should come here.',
  ValueExpected: 'A value is missing here. Add one, or remove a spare comma.',
  ColonExpected: "A colon is missing after the field's name.",
  CommaExpected: 'A comma is missing here.',
  CloseBraceExpected: 'A { above was never closed. Add the missing }.',
  CloseBracketExpected: 'A [ above was never closed. Add the missing ].',
  EndOfFileExpected: 'The file should have ended before this. Look for a spare } or ], or a missing { at the top.',
  UnexpectedEndOfComment: 'This comment is never closed. End it with */.',
  UnexpectedEndOfString: 'This text has no closing " on its line. For a new line inside text, write \\n.',
  InvalidUnicode:
    'In this text, \\u needs four hex digits after it. Between folders write /, and for a backslash \\\\.',
  InvalidEscapeCharacter:
    'This text has a backslash that means nothing. Between folders write /, and for a backslash \\\\.',
  InvalidCharacter: 'This text holds a tab or another unseen character. Remove it, or write \\t for a tab.',
};

const CURLY = 'These are curly quotes, as a word processor types them. Use straight "double quotes".';

/** By the parser's error. Each pattern is tried on the error's line, with a NUL at the error. The first to fit is taken. */
const SLIPS: Record<string, readonly (readonly [RegExp, string])[]> = {
  InvalidSymbol: [
    [/^\{\0\\rtf/, 'This file is rich text. Save it again as plain text.'],
    [/^\s*\0[+-]\s/, 'Remove this mark. In the manual, it only shows which lines change.'],
    [/\0```/, 'Remove this line. It only marks where a sample begins or ends.'],
    [/[^\s:,[{]\s*"\s*\0\p{L}[^":]*"[^"]*"/u, 'A " inside text would end it. Write each as \\".'],
    [/\0[^\s"]*[“”‘’„«»]/, CURLY],
    [/\0['`]/, 'Use "double quotes", not single ones.'],
    [/\0[：，｛｝［］＂、]/, 'This is a full-width mark. Type the plain one, as in English.'],
    [/\0[–—−]\d/, 'This is a dash. For a number below 0, type a plain minus: -2.'],
    [/\0(True|TRUE|False|FALSE)\b/, 'Write true and false in small letters.'],
    [/"\s*\0=/, "Put a colon after a field's name, not =."],
    [/\0;/, 'Put a comma here, not a semicolon.'],
    [/\d\s*\0%/, 'Write the number without its %.'],
    [/(^|\s)\0#(\s|$)/, 'A note begins with //, not with #.'],
  ],
  UnexpectedEndOfString: [[/\0".*[“”»]/, CURLY]],
  PropertyNameExpected: [
    [/\d,\0\d/, 'A number has no comma in it. Write one like 1500 or 0.5.'],
    [/\0\{\s*("|$)/, 'These fields are inside { } already. Remove this { and its }, or put a name before it.'],
  ],
  EndOfFileExpected: [[/\0"[^"]*"\s*:.*[^{\s]\s*$/, 'This is outside the { } that hold the fields. Move it inside.']],
};

/** How much of a line is looked at, on each side of an error. */
const NEARBY = 200;

export const lacksComma = (error: ParseError): boolean => printParseErrorCode(error.error) === 'CommaExpected';

/** The parser misses a comma only at the next value, which may be lines later. It belongs after the one before. */
export function offsetOf(error: ParseError, text: string): number {
  if (!lacksComma(error)) return error.offset;
  const scanner = createScanner(text, true);
  let end = 0;
  for (scanner.scan(); scanner.getTokenOffset() < error.offset; scanner.scan()) end = scanner.getPosition();
  return end;
}

export function explain({ error, offset }: ParseError, text: string): string {
  const code = printParseErrorCode(error);
  const before = text.slice(Math.max(0, offset - NEARBY), offset).replace(/.*\n/s, '');
  const line = `${before}\0${text.slice(offset, offset + NEARBY).split('\n')[0]}`;
  return SLIPS[code]?.find(([look]) => look.test(line))?.[1] ?? EXPECTED[code] ?? 'This is not JSON.';
}

/** A list that is left open runs on into the next field, and the parser then wants a comma before that field's colon. */
export function fieldInList(errors: readonly ParseError[], text: string): number | undefined {
  const colon = errors.find((error) => !lacksComma(error) || text[error.offset] === ':');
  if (!colon || !lacksComma(colon)) return undefined;
  const name = /"[^"\n]*"\s*$/.exec(text.slice(Math.max(0, colon.offset - NEARBY), colon.offset));
  return name ? colon.offset - name[0].length : undefined;
}
