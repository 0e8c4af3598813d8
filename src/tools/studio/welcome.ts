// What the studio answers while no game is open: it lists kits and folders, and starts or opens a game.

import { basename, dirname, join, relative, resolve } from 'node:path';
import { z } from 'zod';
import { Report } from '../../content/diagnostics.ts';
import { idFrom, quote } from '../../content/names.ts';
import { aboutKit, KIT_NAMES, loadKit } from '../../kits/kits.ts';
import { attempt, find, isFolder, namesIn, readSource, statOf } from '../build/disk.ts';
import { kitForFile } from '../build/game-folder.ts';
import { templateOf } from '../build/kit-lookup.ts';
import { newGame } from '../build/scaffold.ts';
import { manifestIn } from '../build/strays.ts';
import { isBuiltPage } from '../build/target.ts';
import { type Answer, Refusal, taking } from './http.ts';
import type { KitInfo, Place } from './protocol.ts';

const path = z.string().min(1).max(4000);
const starting = z.object({ within: path, name: z.string().max(200), kit: path });

async function kitInfo(name: string): Promise<KitInfo> {
  const file = find(templateOf(await loadKit(name)), 'images/cover.svg');
  const cover = file && `data:image/svg+xml;base64,${Buffer.from(readSource(file).bytes).toString('base64')}`;
  return { name, ...aboutKit(name), cover };
}

/** What cannot be read is taken for no game. */
async function isGame(path: string): Promise<boolean> {
  if (isFolder(path)) return Boolean(attempt(new Report(), () => manifestIn(path)));
  const kit = await kitForFile(basename(path));
  return Boolean(kit && statOf(path)?.isFile() && attempt(new Report(), () => !isBuiltPage(path)));
}

async function placeAt(folder: string): Promise<Place> {
  if (!isFolder(folder)) throw new Refusal(404, `There is no folder ${quote(folder)}.`);
  const entries = namesIn(folder).map((name) => ({ name, path: join(folder, name) }));
  if (await isGame(folder)) entries.unshift({ name: basename(folder), path: folder });
  const areGames = await Promise.all(entries.map(({ path }) => isGame(path)));
  return {
    path: folder,
    parent: dirname(folder) === folder ? undefined : dirname(folder),
    games: entries.filter((_, index) => areGames[index]),
    folders: entries.filter(({ path }, index) => !areGames[index] && isFolder(path)),
  };
}

/** `home` is the folder that is shown first. */
export function welcomeAnswers(home: string, open: (game: string) => Promise<void>): Record<string, Answer> {
  // Faults name files from the current folder, as they would had the game been typed after the command.
  const openAt = (game: string) => open(relative('', game) || '.');
  return {
    '/kits': () => Promise.all(KIT_NAMES.map(kitInfo)),
    '/place': taking(z.object({ path: path.optional() }), (asked) => placeAt(resolve(home, asked.path ?? ''))),
    '/open': taking(z.object({ path }), async (asked) => {
      const game = resolve(home, asked.path);
      if (!(await isGame(game))) throw new Refusal(404, `${quote(basename(game))} is not a game.`);
      await openAt(game);
    }),
    '/start': taking(starting, async ({ within, name, kit }) => {
      const id = idFrom(name, '');
      if (!id) throw new Refusal(422, 'Use a name with a letter or a digit in it.');
      const folder = resolve(home, within, id);
      if (namesIn(folder).length > 0)
        throw new Refusal(409, `There is already a folder ${quote(id)} here. Choose another name.`);
      await newGame(folder, kit, name);
      await openAt(folder);
    }),
  };
}
