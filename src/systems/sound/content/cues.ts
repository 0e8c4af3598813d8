// Finds the sounds that a game's code asks for, so that one which the game lacks can be reported.
import type { Report } from '../../../content/diagnostics.ts';
import { quote, suggest } from '../../../content/names.ts';
import { positionsIn } from '../../../content/text.ts';

const CUE = /\bsound:[^,}\n]*/g;
/** A text that is the field's value, or one branch of a choice between values. */
const NAME = /(?<=[:?]\s*)(['"])([^'"\n]+)\1(?!\s*[=!+])/g;
/** A tabletop with a `sound` of its own can play anything. */
const OWN_PLAYER = /\bsound(\(\w*(: \w+)?\)[^;\n]*\{|: *\(?\w+(: \w+)?\)? *=>)/;

export function warnOfSilentCues(sources: ReadonlyMap<string, string>, names: readonly string[], report: Report): void {
  if ([...sources.values()].some((text) => OWN_PLAYER.test(text))) return;
  for (const [file, text] of sources) {
    for (const cue of text.matchAll(CUE)) {
      for (const { 2: name, index } of cue[0].matchAll(NAME)) {
        if (names.includes(name)) continue;
        const place = { file, ...positionsIn(text)(cue.index + index) };
        report.warn(
          place,
          `There is no sound ${quote(name)}, so this cue is silent. Add content/sounds/${name}.jsonc.${suggest(name, names)}`,
        );
      }
    }
  }
}
