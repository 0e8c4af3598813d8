// Hearts online: friends and bots share a table, each through a board that is sent only its own cards.
import { expect, it } from 'vitest';
import hearts from '../../../examples/hearts/src/game.ts';
import { createGame, worldOf } from '../../../src/player/game.ts';
import { GuestBoard } from '../../../src/systems/online/view/guest-board.ts';
import { hostableOf } from '../../../src/systems/online/view/lobby-options.ts';
import { engineFor } from '../../support/engine.ts';
import { BUILD, Simulation, TERMS } from '../../support/simulated-network.ts';
import { data } from '../analysis/support.ts';

it('two people and two bots play to the end, and a guest passes cards by tapping them', async () => {
  const party = new Simulation({ ...hostableOf({ ...data, online: {} }, hearts), build: BUILD }, ['Ana', 'Ben']);
  party.host.choose({ ...TERMS, options: { goal: '13' } });
  party.start();
  const [, ben] = party.people;
  const engine = await engineFor(createGame(data, hearts), 50);
  const board = new GuestBoard(ben.guest);
  const follow = () => engine.apply((state) => board.follow(worldOf(data, hearts, engine), state));
  const { piles } = follow().play.view;
  expect(Object.keys(piles).filter((zone) => piles[zone].cards.length > 0)).toEqual(['hand1']);

  const chosen = piles.hand1.cards.slice(0, 3);
  for (const { id } of chosen) engine.input.send('tap', `card:${id}`);
  engine.input.send('confirm');
  await engine.advance(1);
  follow();
  party.run(100);
  expect(party.table.state.piles.passed1.toSorted()).toEqual(chosen.map(({ face }) => face).sort());

  for (let second = 0; second < 600 && !party.table.outcome(); second++) {
    for (const person of party.people) if (person.sight.moves.length > 0) person.move(person.sight.moves[0]);
    party.run(1000);
  }
  expect(follow().play.table.outcome().winners.length).toBeGreaterThan(0);

  // This board has missed most of the game, and a second has only now been opened.
  const linesIn = ({ play }) => play.ui.history.map(({ line }) => line.key);
  for (const each of [() => board, () => new GuestBoard(ben.guest)]) {
    const late = each();
    const look = () => engine.apply((state) => late.follow(worldOf(data, hearts, engine), state));
    look();
    party.run(5000);
    expect(linesIn(look()).slice(0, 6)).toEqual([...Array(3).fill('you.get'), ...Array(3).fill('you.give')]);
    expect(linesIn(look()).filter((key) => key === 'you.plays')).toHaveLength(13 * party.table.state.sheet.length);
  }
});
