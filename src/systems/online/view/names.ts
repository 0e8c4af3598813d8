// What people are called. A name is only ever text to show, and never the key of a line.
import { sameData } from '../../../core/data.ts';
import { type Phrase, phrase, type Values, type Wording, worded } from '../../../core/phrase.ts';
import type { Seat } from '../../../core/rules.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';
import type { Lobby, Person } from '../rules/protocol.ts';

export const nameOf = ({ id, name }: Pick<Person, 'id' | 'name'>): Wording =>
  name ? { text: name } : phrase('online.unnamed', { number: id + 1 });

export const personAt = ({ people, seats }: Lobby, seat: Seat): Person | undefined =>
  people.find(({ id }) => id === seats[seat]);

/** What the board calls a seat, what is to be said instead, and what where the name stands alone, if that differs. */
export type Renaming = readonly [usual: Wording, name: Wording, alone?: Wording];

export function renamingsIn(tabletop: AnyTabletop, lobby: Lobby): Renaming[] {
  const renamings: Renaming[] = [];
  lobby.seats.forEach((_, seat) => {
    const [usual, person] = [tabletop.seat?.(seat).name, personAt(lobby, seat)];
    if (!usual) return;
    const name = person ? nameOf(person) : usual;
    // A bot is not marked within a sentence, where its name may take an ending such as 's.
    renamings.push([usual, name, person && person.presence !== 'standIn' ? name : phrase('online.botNamed', { name })]);
  });
  return renamings;
}

function renamedWording(wording: Wording, renamings: readonly Renaming[]): Wording {
  const found = renamings.find(([usual]) => sameData(usual, wording));
  if (found || 'text' in wording || !wording.values) return found?.[1] ?? wording;
  const values: Record<string, Values[string]> = {};
  for (const name of Object.keys(wording.values)) {
    const value = wording.values[name];
    values[name] = typeof value === 'object' ? renamedWording(value, renamings) : value;
  }
  return phrase(wording.key, values);
}

export function renamed(said: Phrase, renamings: readonly Renaming[]): Phrase {
  if (renamings.length === 0) return said;
  const wording = worded(said);
  return renamings.find(([usual]) => sameData(usual, wording))?.[2] ?? renamedWording(wording, renamings);
}
