// Reads a page of the manual as steps to take. docs/writing.md describes the marks.

export interface Step {
  line: number;
  does: 'sh' | 'fails' | 'serves' | 'run' | 'output' | 'file' | 'into' | 'diff' | 'checkout' | 'unmarked';
  language?: string;
  file?: string;
  text: string;
}

const PIECE =
  /^<!-- (given:|in a checkout|not run:)(.*?)-->$|^( *)(`{3,})([^\n]*)\n(.*?)^\3\4$|(?<=\n\n) {4}\S[^\n]*/gms;

function markOf(info: string): Pick<Step, 'does' | 'language' | 'file'> | undefined {
  const [, language, mark, file] = /^(\w*) ?(\w*)=?(.*)$/.exec(info);
  if (file && ['file', 'into'].includes(mark)) return { does: language === 'diff' ? 'diff' : mark, language, file };
  if (['sh', 'sh fails', 'sh serves', 'js run', 'text output'].includes(info)) return { does: mark || language };
  return info === 'text' ? undefined : { does: 'unmarked' };
}

export function stepsIn(page: string): Step[] {
  const text = page.replaceAll('\r', '').replace(/^---\n.*?\n---\n/s, (front) => front.replace(/./g, ''));
  const steps: Step[] = [];
  let excusedUntil = -1;
  for (const found of text.matchAll(PIECE)) {
    const [whole, comment, said, indent, fence, info, body] = found;
    const line = text.slice(0, found.index).split('\n').length;
    const isExcused = excusedUntil >= 0 && text.slice(excusedUntil, found.index).trim() === '';
    excusedUntil = comment === 'not run:' && said.trim() ? found.index + whole.length : -1;
    if (comment === 'given:') steps.push({ line, does: 'sh', text: said });
    else if (comment === 'in a checkout') steps.push({ line, does: 'checkout', text: '' });
    else if (!comment && !isExcused) {
      const mark = fence ? markOf(info.trim()) : { does: 'unmarked' };
      if (mark) steps.push({ line, ...mark, text: body?.replace(new RegExp(`^${indent}`, 'gm'), '') ?? whole });
    }
  }
  return steps;
}

/** Applies a diff with no line numbers. Each hunk must fit in exactly one place. */
export function patched(text: string, diff: string): string {
  return diff.split(/^@@.*\n/m).reduce((before, hunk) => {
    if (hunk === '') return before;
    const side = (without: string) => hunk.replace(new RegExp(`^[${without}].*\\n`, 'gm'), '').replace(/^./gm, '');
    const old = side('+');
    const places = Array.from(before.matchAll(/^/gm), ({ index }) => index).filter((at) => before.startsWith(old, at));
    if (places.length !== 1) throw new Error(`These lines are in the file ${places.length} times:\n${old}`);
    return before.slice(0, places[0]) + side('-') + before.slice(places[0] + old.length);
  }, text);
}

/** The first line of `wanted` that is not in `printed` in its turn. Spacing does not count, and `...` is anything. */
export function missingFrom(printed: string, wanted: string): string | undefined {
  const linesOf = (text: string) => text.split('\n').map((line) => line.trim().replace(/\s+/g, ' '));
  const lines = linesOf(printed);
  return linesOf(wanted).find((line) => {
    if (line === '' || line === '...') return false;
    const pattern = new RegExp(`^${line.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll('\\.\\.\\.', '.*')}$`);
    return lines.splice(0, lines.findIndex((each) => pattern.test(each)) + 1).length === 0;
  });
}
