// The words that mean something to the language.
import { SECTIONS } from '../syntax/parse.ts';

export const EFFECTS = Array.from({ length: 11 }, (_, index) => `sfx${index}`);

export const COMMANDS = [...EFFECTS, 'message', 'cancel', 'restart', 'checkpoint', 'win', 'again'];

export const SOUND_EVENTS = [
  ...EFFECTS,
  ...'titlescreen startgame endgame startlevel endlevel undo restart cancel showmessage closemessage'.split(' '),
];

/** A name that is one of these draws a warning. */
export const KEYWORDS = new Set([
  ...SECTIONS,
  ...COMMANDS.filter((command) => command !== 'checkpoint'),
  ...SOUND_EVENTS,
  ...`up down left right horizontal vertical parallel perpendicular moving stationary action no random randomdir late
    rigid any all some move create destroy cantmove ^ v < > [ ] | ...`.split(/\s+/),
]);
