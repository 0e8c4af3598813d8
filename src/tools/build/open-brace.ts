// Finds a { that a stylesheet never closes. CSS allows it, and silently takes all that follows as part of that rule.

const BRACE_OR_SKIPPED =
  /\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|url\([^"')]*\)|\\.|\n[ \t]*|[{}]/g;

/** Its offset. Of several that it could be, it is the first that holds a rule indented no further than itself. */
export function openBraceIn(css: string): number | undefined {
  const open: { offset: number; line: number; indent: number }[] = [];
  let [line, indent] = [0, 0];
  let suspect: number | undefined;
  for (const { 0: piece, index: offset } of css.matchAll(BRACE_OR_SKIPPED)) {
    if (piece[0] === '\n') [line, indent] = [line + 1, piece.length - 1];
    else if (piece === '}') open.pop();
    else if (piece === '{') {
      const outer = open.at(-1);
      if (outer && outer.line < line && outer.indent >= indent) suspect ??= outer.offset;
      open.push({ offset, line, indent });
    }
    if (open.length === 0) suspect = undefined;
  }
  return suspect ?? open.at(-1)?.offset;
}
