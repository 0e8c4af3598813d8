// The kit for a game with rules of its own: the shell, around the tabletop that its src/game.ts exports.
import { z } from 'zod';
import { defineKit, type Kind, type Reading, sortedByOrder } from '../../../content/kit.ts';
import { isRecord } from '../../../core/data.ts';

const settings = z
  .record(z.string(), z.json())
  .describe("Anything that the game's code should be given as data.content.");

type Settings = z.infer<typeof settings>;

/** The section of game.jsonc, and beside it a list for each kind, of its files' fields and ids. */
function contentWith(kinds: readonly Kind[], game: Reading<Settings>): Record<string, unknown> {
  const { value, at } = game.settings;
  const lists = kinds.map((kind) => {
    if (Object.hasOwn(value, kind.name)) {
      game.report.error(at([kind.name]), `The files in content/${kind.name}/ go by this name. Rename this field.`);
    }
    const things = sortedByOrder(game.all(kind as Kind<{ order?: number }>));
    return [kind.name, things.map((thing) => ({ ...thing.value, id: thing.id }))];
  });
  return { ...value, ...Object.fromEntries(lists) };
}

export default defineKit<Settings, Record<string, unknown>>({
  name: 'blank',
  settings,
  page: new URL('../view/page.ts', import.meta.url),
  sounds: { move: 'tap' },
  code: {
    exports: 'a tabletop (rules, board and setupFor), or a function that gives one',
    fits: (own) => typeof own === 'function' || (isRecord(own) && !!own.rules && !!own.board && !!own.setupFor),
  },
  assemble: (game) => ({ content: game.settings.value }),
  withKinds: (kinds) => ({ kinds, assemble: (game) => ({ content: contentWith(kinds, game) }) }),
});
