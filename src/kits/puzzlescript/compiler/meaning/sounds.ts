// Reads SOUNDS. A faulty line is dropped.
import { quote } from '../../../../content/names.ts';
import type { SoundEvent, Sounds } from '../../rules/runtime/catalogue.ts';
import { ACTION } from '../../rules/runtime/constants.ts';
import { type Report, WITHOUT_LINE } from '../diagnostic.ts';
import { DIRECTION_WORDS } from '../ir.ts';
import { count, LIMITS } from '../limits.ts';
import { dialectMessage } from '../syntax/dialects.ts';
import { NAME } from '../syntax/lines.ts';
import type { Word } from '../syntax/tree.ts';
import { SOUND_EVENTS } from './keywords.ts';
import { idsOf, type Names } from './names.ts';
import { suggestion } from './suggestion.ts';

export const VERBS = ['move', 'cantmove', 'action', 'create', 'destroy'];

const isEvent = (text: string): text is SoundEvent => SOUND_EVENTS.includes(text);

export function readSounds(lines: Word[][], names: Names, report: Report): Sounds {
  const sounds: Sounds = { events: {}, move: [], cantMove: [], create: [], destroy: [] };
  for (const words of lines) {
    const [subject] = words;
    if (sounds.move.length + sounds.cantMove.length > LIMITS.sounds) {
      report.fatal(
        subject,
        `A game may have ${count(LIMITS.sounds)} sounds, counting each member of a property. Remove some.`,
      );
      break;
    }
    if (isEvent(subject.text)) {
      const seed = readSeed(words, 1, report);
      if (seed && sounds.events[subject.text]) {
        report.warn(subject, `${quote(subject.text)} already has a sound. Remove the first: it is ignored.`);
      }
      if (seed) sounds.events[subject.text] = seed;
    } else if (names.first(subject.text)) {
      readObjectSound(words, sounds, names, report);
    } else if (NAME.test(subject.text)) {
      const cure = suggestion(subject.text, SOUND_EVENTS) ?? 'Start with an object, or an event such as "sfx0".';
      const foreign = dialectMessage('sound', subject.text);
      report.error(
        subject,
        foreign ?? `${quote(subject.spelling)} is neither an event nor an object. ${cure}`,
        WITHOUT_LINE,
      );
    } else {
      report.warn(subject, 'This line is ignored. Start a sound with an object, or an event such as "sfx0".');
    }
  }
  return sounds;
}

function readObjectSound(words: Word[], sounds: Sounds, names: Names, report: Report): void {
  const [subject, verb] = words;
  const name = names.last(subject.text);
  if (!name?.members.length) return;
  if (name.kind === 'aggregate') {
    report.error(
      subject,
      `${quote(subject.spelling)} is made with "and", so it makes no sound. Name one object.`,
      WITHOUT_LINE,
    );
    return;
  }
  if (!verb || !VERBS.includes(verb.text)) {
    const message = `Say when ${quote(subject.spelling)} makes this sound, with one of ${VERBS.join(', ')}.`;
    if (verb) report.error(verb, message, WITHOUT_LINE);
    else report.warn(subject, message);
    return;
  }
  const directions = new Set<number>();
  let index = 2;
  while (verb.text.endsWith('move') && DIRECTION_WORDS.has(words[index]?.text)) {
    for (const direction of DIRECTION_WORDS.get(words[index++].text) ?? []) directions.add(direction);
  }
  const seed = readSeed(words, index, report);
  if (!seed) return;
  if (verb.text === 'create' || verb.text === 'destroy') {
    sounds[verb.text].push({ objects: idsOf(name), seed });
    return;
  }
  const written = directions.size > 0 ? directions : (DIRECTION_WORDS.get('orthogonal') ?? []);
  const movements = verb.text === 'action' ? [ACTION] : [...written];
  for (const object of idsOf(name)) {
    sounds[verb.text === 'cantmove' ? 'cantMove' : 'move'].push({ object, movements, seed });
  }
}

function readSeed(words: Word[], index: number, report: Report): string | undefined {
  const [seed, extra] = words.slice(index);
  if (!seed) {
    report.warn(words[index - 1], 'This sound has no seed, so it is ignored. End the line with a number.');
  } else if (!/^\d+$/.test(seed.text)) {
    report.error(
      seed,
      `The sound's seed belongs where ${quote(seed.spelling)} is. Write a number, such as 36772507.`,
      WITHOUT_LINE,
    );
  } else if (extra) {
    report.error(
      extra,
      `Nothing may follow a sound's seed. Remove ${quote(extra.spelling)}, or put it in brackets.`,
      WITHOUT_LINE,
    );
  } else {
    return seed.text;
  }
  return undefined;
}
