// A small game whose parts each test can replace, and a way to sit down at it with no browser.
import { join } from 'node:path';
import { loadGame } from 'baize/tools';
import { engineFor } from '../../support/engine.ts';
import { scratch } from '../../support/folders.ts';

const FRAME_MS = 10;
/** The player starts at 10, 10. */
const FIELD = Array.from({ length: 21 }, (_, y) => (y === 10 ? 'P' : '.').padStart(11, '.').padEnd(21, '.')).join('\n');

export const sourceWith = ({ prelude = '', sounds = '', rules = '', levels = FIELD } = {}) => `title Trial
author A. Maker
${prelude}

OBJECTS
Background
#102030

Goal
#00ff00

Flag
#ffff00

Player
#ff0000 #ffffff
01010
10101
01010
10101
01010

Crate
#0000ff

LEGEND
. = Background
P = Player
* = Crate
G = Goal
F = Flag

SOUNDS
${sounds}

COLLISIONLAYERS
Background
Goal, Flag
Player, Crate

RULES
[ > Player | Crate ] -> [ > Player | > Crate ]
${rules}

WINCONDITIONS
some Player on Goal

LEVELS
${levels}
`;

export const fileWith = (parts = {}) => join(scratch({ 'game.txt': sourceWith(parts) }), 'game.txt');

/** Opens a game, and presses Play. */
export async function sitAt(path: string) {
  const game = await loadGame(path);
  const engine = await engineFor(game, FRAME_MS);
  const sounds: string[] = [];
  let heard;
  engine.subscribe(({ cues }) => {
    if (cues !== heard) sounds.push(...cues.flatMap(({ sound }) => sound ?? []));
    heard = cues;
  });
  const wait = (ms: number) => engine.advance(ms / FRAME_MS);
  const send = async (name: string, payload?: unknown) => {
    engine.input.send(name, payload);
    await engine.advance();
  };
  const read = (name: string, ...values) => engine.debug[name](engine.state, ...values);
  await send('play');
  return {
    engine,
    sounds,
    wait,
    send,
    read,
    pose: (name: string, ...values) => engine.apply((state) => engine.debug[name](state, ...values)),
    player: () => read('cellsOf', 'player')[0],
    /** Taps keys, a frame apart. */
    async type(...codes: string[]) {
      for (const code of codes) {
        engine.input.keyDown(code);
        engine.input.keyUp(code);
        await engine.advance();
      }
    },
    async hold(codes: string[], ms: number) {
      for (const code of codes) engine.input.keyDown(code);
      await wait(ms);
      engine.input.keyUp();
      await engine.advance();
    },
    finger: (type: string, x: number, y: number) => send('pointer', { type, at: { x, y } }),
  };
}

export const play = (parts = {}) => sitAt(fileWith(parts));
