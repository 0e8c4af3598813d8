// The size of PuzzleScript's text screen, for warning of text that would not fit there.

const SCREEN_COLUMNS = 34;
export const MESSAGE_LINES = 12;

export function linesOnScreen(text: string): number {
  let lines = 1;
  let used = -1;
  for (const { length } of text.split(/\s+/)) {
    if (used >= 0 && used + 1 + length > SCREEN_COLUMNS) [lines, used] = [lines + 1, -1];
    for (used += 1 + length; used > SCREEN_COLUMNS; used -= SCREEN_COLUMNS) lines++;
  }
  return lines;
}
