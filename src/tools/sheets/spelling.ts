// Spells the ids, pictures and choices in a sheet as the game does, so that their letter case does not matter.
import { z } from 'zod';
import { marks } from '../../content/fields.ts';
import { idFrom } from '../../content/names.ts';
import { type Form, type Respell, spelt } from './fields.ts';

/** What a game's cells can name. */
export interface Names {
  /** By kind. */
  readonly ids: ReadonlyMap<string, readonly string[]>;
  readonly pictures: readonly string[];
  /** Names that files give to things of their own, such as a card's marks. The first spelling that is met stands. */
  readonly own: string[];
}

/** Whether a form is made by `id()`, which has no mark to know it by. */
const isId = (form: Form) => z.safeParse(form, 'a-b').success && !z.safeParse(form, 'a b').success;

function spellingIn(form: Form, text: string, field: string | number | undefined, names: Names): string | undefined {
  const mark = marks.get(form);
  if (mark?.is === 'words') return undefined;
  if (mark?.is === 'picture') return spelt(text, names.pictures);
  if (mark?.is === 'reference') {
    const ids = names.ids.get(mark.kind) ?? [];
    return spelt(text, ids) ?? spelt(idFrom(text, text), ids);
  }
  const choices = form._zod.values ?? (z.globalRegistry.get(form)?.examples as unknown[] | undefined);
  if (choices) {
    return spelt(
      text,
      [...choices].filter((choice) => typeof choice === 'string'),
    );
  }
  if (form._zod.def.type !== 'string') return undefined;
  // Which kind an effect's `what` names depends on its verb.
  if (field === 'what') return spelt(text, [...names.ids.values()].flat());
  if (!isId(form)) return undefined;
  const known = names.own.includes(text) ? text : names.own.find((name) => name.toLowerCase() === text.toLowerCase());
  if (known === undefined) names.own.push(text);
  return known;
}

export const respellBy =
  (names: Names): Respell =>
  (text, forms, field) => {
    const found = forms.flatMap((form) => spellingIn(form, text, field, names) ?? []);
    return found.includes(text) ? text : (found[0] ?? text);
  };
