// The server's answers to forms and views: reading them, checking a draft, saving it, and pictures.

import { resolve } from 'node:path';
import { z } from 'zod';
import { ITSELF, type Offer } from '../../content/diagnostics.ts';
import { own } from '../../core/data.ts';
import { withUnsaved } from '../build/disk.ts';
import type { Builder } from './builder.ts';
import type { Change, History } from './changes.ts';
import type { ContentFiles } from './content-files.ts';
import { type Answer, Refusal, taking } from './http.ts';
import { addedPicture, iconsLike, thumbnailsIn } from './pictures.ts';
import { type Added, type Checked, type Draft, VIEWS } from './protocol.ts';
import { gatherColours } from './views/colours.ts';
import { gatherMap } from './views/map.ts';
import { type Gather, View } from './views/view.ts';
import { gatherWords } from './views/words.ts';

const GATHERERS: Record<string, Gather> = { words: gatherWords, colours: gatherColours, map: gatherMap };

function folderOf({ folder }: Builder): string {
  if (!folder) throw new Refusal(422, 'This game is one file, so it can have no others.');
  return folder;
}

export function viewOf(builder: Builder, id: string): View {
  const gather = own(GATHERERS, id);
  if (!gather) throw new Refusal(404, 'There is nothing here.');
  return new View(folderOf(builder), gather);
}

/** What each field of one file may hold, by the field's whole name. */
export function choicesIn(offers: readonly Offer[], file: string): Checked['choices'] {
  const fields = offers
    .filter(({ place }) => resolve(place.file) === resolve(file))
    .flatMap(({ place: { field = '' }, choices }) =>
      Object.entries(choices).map(([name, each]) => [
        field && name !== ITSELF ? `${field}.${name}` : field + name,
        each,
      ]),
    );
  return Object.fromEntries(fields);
}

/** Builds the game as it would be with a change made. The remarks are those on the changed files, and any error. */
async function tryChange(builder: Builder, change: Change) {
  const { game, diagnostics, offers = [] } = await withUnsaved(change, () => builder.compile());
  const remarks = diagnostics.filter(({ file, severity }) => change.has(resolve(file)) || severity === 'error');
  return { game, offers, remarks, diagnostics, page: game && builder.keepPage(game) };
}

export async function checkDraft(
  builder: Builder,
  draft: Draft,
  filesOf: (draft: Draft) => ContentFiles,
): Promise<Checked> {
  if (draft.kind === VIEWS) {
    const { diagnostics, page } = await tryChange(builder, await viewOf(builder, draft.id).changeFor(draft));
    return { remarks: diagnostics, page };
  }
  const files = filesOf(draft);
  const { path, bytes } = files.drafted(draft);
  const { game, offers, remarks, page } = await tryChange(builder, new Map([[resolve(path), bytes]]));
  const situation = game && builder.situationOf(files.kind.name, draft.id, game);
  return { remarks, page, situation, choices: choicesIn(offers, path) };
}

export function pictureAnswers(builder: Builder, history: History): Record<string, Answer> {
  const arrival = z.object({ file: z.string().max(255), base64: z.string(), replaces: z.boolean().optional() });
  return {
    '/pictures': () => thumbnailsIn(folderOf(builder), Object.keys(builder.good?.data.pictures ?? {})),
    '/icons': taking(z.object({ sought: z.string().max(200) }), ({ sought }) => iconsLike(folderOf(builder), sought)),
    '/add-picture': taking(arrival, async ({ base64, ...asked }): Promise<Added> => {
      const folder = folderOf(builder);
      const { change, ...added } = await addedPicture(folder, { ...asked, bytes: Buffer.from(base64, 'base64') });
      return { ...added, change: history.apply(folder, change) };
    }),
  };
}
