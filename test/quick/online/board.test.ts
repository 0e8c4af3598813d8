import { describe, expect, it } from 'vitest';
import { throughJson } from '../../../src/core/data.ts';
import { phrase } from '../../../src/core/phrase.ts';
import cards from '../../../src/kits/cards/view/page.ts';
import { createGame, worldOf } from '../../../src/player/game.ts';
import { sitDown } from '../../../src/player/open-board.ts';
import { profileToSave } from '../../../src/player/saves/boards.ts';
import { momentOf, showTable } from '../../../src/player/stage-updates.ts';
import { speaker } from '../../../src/player/words.ts';
import { pose } from '../../../src/stage/scene.ts';
import { posesOf } from '../../../src/stage/stage.ts';
import { GuestBoard } from '../../../src/systems/online/view/guest-board.ts';
import { hostableOf, optionsFor } from '../../../src/systems/online/view/lobby-options.ts';
import { renamed, renamingsIn } from '../../../src/systems/online/view/names.ts';
import { engineFor } from '../../support/engine.ts';
import { compiled } from '../../support/games.ts';
import { BUILD, Simulation, TERMS } from '../../support/simulated-network.ts';

const data = throughJson((await compiled('examples/cards')).game.data);
const tabletop = cards(data);

/** A party, and the board of one of its people. */
async function sitting(index: number, game = tabletop) {
  const party = new Simulation({ ...hostableOf(data, game), build: BUILD }, ['Ana', 'Ben', 'Cy', 'Di']).start();
  const engine = await engineFor(createGame(data, game), 50);
  const world = worldOf(data, game, engine);
  const following = new GuestBoard(party.people[index].guest);
  const follow = () => engine.apply((state) => following.follow(world, state));
  async function send(name, payload?) {
    engine.input.send(name, payload);
    await engine.advance(1);
    follow();
    party.run(100);
    return follow();
  }
  return { party, engine, world, follow, send };
}

function anyoneMoves(party) {
  const person = party.people.find(({ sight }) => sight.moves.length > 0);
  person.move(party.random.pick(person.sight.moves));
  party.run(100);
}

const motionOf = ({ play: { stage } }) => ({
  beats: stage.queue.map(({ beat }) => [beat.name, beat.event, beat.cues]),
  poses: [100, 400, 900].map((ms) => [...posesOf({ ...stage, time: stage.time + ms })]),
});

describe('a board', () => {
  it.each([
    ['a player', 1, 1],
    ['a spectator', 3, -1],
  ])('plays for %s the beats that the real table would', async (_, index, seat) => {
    const { party, engine, world, follow } = await sitting(index);
    const seated = sitDown(world, engine.state, { ...TERMS, seat }, party.table, false);
    expect(motionOf(follow())).toEqual(motionOf(showTable(world, seated, party.table, 'start')));
    for (let moves = 0; moves < 25 && !party.table.outcome(); moves++) {
      await engine.advance(100);
      anyoneMoves(party);
      const local = showTable(world, engine.state, party.table, 'move');
      expect(motionOf(local).beats.length).toBeGreaterThan(0);
      expect(motionOf(follow())).toEqual(motionOf(local));
    }
  });

  it("sends a move, shows it once the host has it, and gives the rules' reason for a refusal", async () => {
    const { party, world, follow, send } = await sitting(0);
    const move = momentOf(world, follow()).suggest();
    expect(party.table.moves(0)).toContainEqual(move);
    expect((await send('move', { type: 'pay', card: -1 })).toast.text).toBe('refused.illegal');
    expect((await send('undo')).toast.text).toBe('refused.undo');
    const { play, toast } = await send('move', move);
    expect([party.step, play.view, toast]).toEqual([1, throughJson(party.table.view(0)), undefined]);
  });

  it("goes by the host's time limit, whatever this device's setting", async () => {
    const { party, world, follow } = await sitting(1);
    const clockWith = (clock) => momentOf(world, { ...follow(), settings: { clock } }).settings.clock;
    expect(clockWith('off')).toBe('on');
    party.host.stop();
    party.host.choose({ ...TERMS, isUntimed: true });
    party.start();
    expect(clockWith('on')).toBe('off');
  });

  it('catches up with what it missed, and is neither restarted nor saved on this device', async () => {
    const { party, follow, send } = await sitting(1);
    follow();
    for (let moves = 0; moves < 15; moves++) anyoneMoves(party);
    const state = await send('restart');
    expect([state.play.view, profileToSave(state).boards]).toEqual([throughJson(party.table.view(1)), {}]);
  });

  it('is given a state that is not plain JSON as its rules would load it', async () => {
    const rules = {
      seats: () => 2,
      start: () => ({ cells: Uint8Array.of(1, 2) }),
      moves: () => [0],
      play: ({ cells }) => cells.reverse(),
      outcome: () => undefined,
      copy: ({ cells }) => ({ cells: cells.slice() }),
      save: ({ cells }) => [...cells],
      load: (saved) => ({ cells: Uint8Array.from(saved) }),
    };
    const scene = ({ cells }) => ({ unit: 1, pieces: new Map([['a', pose('a', cells[0], 0)]]), targets: [] });
    const { follow, send } = await sitting(1, { rules, setupFor: () => null, board: { scene, read() {} } });
    follow();
    expect((await send('move', 0)).play.view).toEqual({ cells: Uint8Array.of(2, 1) });
  });
});

it('offers a lobby only the options that change the setup', () => {
  expect(tabletop.options.map(({ id }) => id)).toEqual(['players', 'people', 'variant-deep-magic']);
  expect(optionsFor(tabletop, TERMS).map(({ id }) => id)).toEqual(['players', 'variant-deep-magic']);
});

it("says a person's name for their seat's, as text", () => {
  const renamings = [[tabletop.seat(0).name, { text: 'menu.title {card}' }]];
  const said = phrase('cards.news.played', { name: tabletop.seat(0).name, card: tabletop.seat(1).name });
  expect(speaker(data.languages[0])(renamed(said, renamings))).toBe('menu.title {card} plays Mab.');
});

it("marks a bot's seat, and that of a person for whom one is playing", () => {
  const people = [
    { id: 0, name: 'Ana', presence: 'direct' },
    { id: 1, name: 'Ben', presence: 'standIn' },
  ];
  const renamings = renamingsIn(tabletop, { people, seats: [0, 'bot', 1] });
  const names = [0, 1, 2].map((seat) => speaker(data.languages[0])(renamed(tabletop.seat(seat).name, renamings)));
  expect(names).toEqual(['Ana', 'Mab (bot)', 'Ben (bot)']);
  const turn = phrase('cards.wait.play', { name: tabletop.seat(1).name });
  expect(speaker(data.languages[0])(renamed(turn, renamings))).toBe("Mab's turn");
});
