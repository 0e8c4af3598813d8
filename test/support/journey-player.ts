// Plays a journey through the app's own input.
import { loadGame } from 'baize/tools';
import { engineFor } from './engine.ts';

/** A player in the whole app, with bots and deadlines running as they do in a page. */
export async function player(folder, profile?) {
  const engine = await engineFor(await loadGame(folder), 100);
  if (profile) engine.apply((state) => ({ ...state, profile }));
  const send = (name, payload?) => {
    engine.input.send(name, payload);
    return engine.advance(1);
  };
  const table = () => engine.state.play.table;
  const play = async (...moves) => {
    for (const move of moves) await send('move', move);
  };
  await send('play');
  await play({ type: 'continue' });
  const begin = (to, omens = []) => play({ type: 'go', to }, { type: 'begin', omens });
  const onBoard = (...moves) => play(...moves.map((move) => ({ type: 'board', move })));
  return { engine, send, table, play, begin, onBoard, state: () => table().state };
}
