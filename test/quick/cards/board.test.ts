// The board with no browser: gestures, motion, passing the device and the clock.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { greedyBot } from '../../../src/core/bots/greedy.ts';
import { throughJson } from '../../../src/core/data.ts';
import { Random } from '../../../src/core/random.ts';
import { suggestion } from '../../../src/core/referee.ts';
import { boardFor } from '../../../src/kits/cards/view/board.ts';
import { cut } from '../../../src/stage/motions.ts';
import { backlogOf, isStill, perform, stillStage } from '../../../src/stage/stage.ts';
import { cardGame, DECK_BUILDER, MECHANISMS, plies, SHEDDING } from '../../support/cards/games.ts';
import { breaksIn, EXAMPLE, posed, sitDown } from '../../support/cards/sitting.ts';
import { ROOT } from '../../support/folders.ts';
import { json } from '../lab/support.ts';

describe('motion', () => {
  it.each([
    [EXAMPLE, 6, 360, 780],
    [EXAMPLE, 2, 1440, 900],
    [EXAMPLE, 3, 780, 360],
    ['src/kits/cards/template', 3, 360, 640],
    [SHEDDING, 4, 360, 640],
    [DECK_BUILDER, 2, 640, 360],
    [MECHANISMS, 3, 360, 640],
  ])('has no jump and no default glide in %s for %i, at %i by %i', async (folder, players, width, height) => {
    const { state, play, view, send, point, centreOf, wait, faults } = await sitDown(folder, { players }, 'motion', {
      width,
      height,
    });
    const random = Random.seeded('fidget');
    while (!view().winners) {
      // The player fidgets with cards at any moment, and does not wait for the table to be still.
      const cards = play().stage.scene.targets.filter(({ id }) => id.startsWith('card:'));
      if (cards.length > 0 && random.chance(1, 6)) {
        await point('press', centreOf(random.pick(cards).id));
        const at = { x: random.below(width), y: random.below(height) };
        if (random.chance(1, 2)) await point('drag', at);
        await point('release', at);
      }
      if (view().moves.length > 0) await send('move', suggestion(play().table, 0));
      await wait(random.below(2500));
    }
    await wait(9000);
    expect(state().sheets).toEqual(['result']);
    expect(faults).toEqual([]);
  });

  it('passes no card through another', async () => {
    expect(await json('analyse', join(ROOT, EXAMPLE), '--games', '1')).toMatchObject({ findings: [] });
  });

  it('that check finds a jump and a default glide', async () => {
    const { scene } = (await sitDown(EXAMPLE, { players: 2 })).play().stage;
    const steps = [{ piece: 'mat:0', delay: 5, motion: cut({ x: scene.pieces.get('mat:0').x + 1.5 }) }];
    const found = breaksIn(perform(stillStage(scene), scene, [{ name: 'planted', steps }]));
    expect(found).toEqual(['mat:0 is left to the default glide', 'mat:0 jumps in place']);
  });

  it('hurries a backlog', async () => {
    const lengths = [];
    for (const isBehind of [false, true]) {
      const { play, send, wait } = await sitDown(EXAMPLE, { players: 6 });
      if (!isBehind) await wait(9000);
      const queued = backlogOf(play().stage);
      await send('move', { type: 'end' });
      lengths.push(backlogOf(play().stage) - queued);
    }
    expect(lengths[1]).toBeLessThan(lengths[0] * 0.9);
  });

  it("never draws a face that is another's secret", async () => {
    const { pieces, view, wait, play } = await sitDown(EXAMPLE, { players: 6 });
    const seen = new Set(view().piles.flatMap(({ cards = [] }) => cards.map(({ design }) => design)));
    while (!isStill(play().stage)) {
      for (const { face } of pieces().values())
        if (/^(card|lit|mini) /.test(face)) expect(seen).toContain(face.split(' ').at(-1));
      await wait(100);
    }
  });
});

it.each([1, -1])('the board works for seat %i from nothing but what a network would send it', async (seat) => {
  const { game, start } = await cardGame(EXAMPLE);
  const board = boardFor(game);
  const viewport = { width: 360, height: 644, pixelRatio: 1 };
  for (const ply of plies(start(3, 'guest'), () => greedyBot, 5)) {
    const [before, after, events] = throughJson([ply.before.view(seat), ply.after.view(seat), ply.after.told(seat)]);
    const [from, to] = [before, after].map((view) => board.scene(view, viewport, {}));
    const beats = board.plan({ cause: 'move', events, before, after, from, to, viewport, settings: {} }, {});
    expect(breaksIn(perform(stillStage(from), to, beats))).toEqual([]);
    // The events alone have brought every card to where the view has it.
    expect(
      beats.at(-1).steps.filter(({ piece, enters, leaves }) => piece.startsWith('card:') && (enters || leaves)),
    ).toEqual([]);
  }
});

describe('a card', () => {
  it('lifts at a tap, even while the table moves, and plays at a second', async () => {
    const { send, wait, pieces, play, view } = await sitDown(EXAMPLE, { players: 6 });
    await wait(2500);
    const id = `card:${view().moves[0].card}`;
    await send('tap', id);
    await wait(250);
    expect(backlogOf(play().stage)).toBeGreaterThan(0);
    expect(pieces().get(id).scale).toBeGreaterThan(1.4);

    const table = await posed({ 'hand:0': 'nettle salt' });
    const nettle = table.card('nettle');
    await table.send('tap', nettle);
    expect(table.read('cardsIn', 'centre')).toEqual([]);
    await table.send('tap', nettle);
    expect(table.read('cardsIn', 'centre')).toEqual(['nettle']);
  });

  it('goes on from where it is dropped, and the fan closes behind it', async () => {
    const { card, centreOf, drag, pieces, point, wait, faults } = await posed({
      'hand:0': 'nettle snuff grimoire salt',
    });
    const [id, left, right] = ['grimoire', 'snuff', 'salt'].map(card);
    const gap = () => pieces().get(right).x - pieces().get(left).x;
    const open = gap();
    const drop = { x: 100, y: 250 };
    await drag(centreOf(id), drop);
    expect(pieces().get(id)).toMatchObject(drop);
    expect(gap()).toBeLessThan(open * 0.7);
    await point('release', drop);
    for (let frame = 0; frame < 15; frame++, await wait(30)) expect(pieces().get(id).y).toBeLessThan(300);
    expect(faults).toEqual([]);
  });

  it('is aimed by an arrow, or by a tap on its target', async () => {
    const zones = { 'hand:0': 'curdle', 'slot:1:herb': 'nettle', 'slot:2:sky': 'thunder' };
    const dragged = await posed(zones);
    const at = dragged.centreOf(dragged.zone('slot:2:sky'));
    await dragged.drag(dragged.centreOf(dragged.card('curdle')), at);
    expect([...dragged.pieces().values()].map(({ face }) => face)).toContain('arrow path');
    await dragged.point('release', at);
    const tapped = await posed(zones);
    await tapped.send('tap', tapped.card('curdle'));
    await tapped.send('tap', tapped.zone('slot:2:sky'));
    for (const { read } of [dragged, tapped]) expect(read('stack')).toMatchObject([{ design: 'curdle', target: 2 }]);
  });

  it('glides back when it is refused, and leaves nothing behind', async () => {
    const { card, centreOf, drag, pieces, point, wait, state, play, faults } = await posed({ 'hand:0': 'nettle salt' });
    const before = new Map(pieces());
    await drag(centreOf(card('salt')), { x: 180, y: 250 });
    await point('release', { x: 180, y: 250 });
    expect(state().toast.text).toBe('cards.refused.onlyAnswers');
    await wait(700);
    expect([pieces(), isStill(play().stage), faults]).toEqual([before, true, []]);
  });

  it('is let go of by a rematch, with every flight and timer', async () => {
    const { card, centreOf, drag, send, play } = await posed({ 'hand:0': 'nettle salt' });
    await drag(centreOf(card('nettle')), { x: 180, y: 250 });
    await send('restart', true);
    const { ui, touch, deadline, table } = play();
    expect([ui.held, ui.drag, touch, deadline, table.length]).toEqual([undefined, undefined, undefined, undefined, 0]);
    expect(play().stage.queue[0].beat.name).toBe('lay table');
  });
});

describe('one device', () => {
  const LONG_MS = 70_000;

  it('hides the table until the next person has it, and hurries nobody', async () => {
    const { play, send, wait, view, card, zone, read } = await posed({ 'hand:0': 'snuff' }, { players: 3, people: 3 });
    await send('tap', card('snuff'));
    await send('tap', zone('hand:2'));
    expect([play().seat, play().handover]).toEqual([0, false]);
    await wait(3000);
    expect([play().seat, play().handover]).toEqual([2, true]);
    await send('decline');
    await send('uncover');
    await wait(LONG_MS);
    expect([view().awaited, play().handover]).toEqual([{ what: 'answer', seats: [2] }, false]);
    await send('decline');
    expect(read('player', 2).lives).toBe(2);
  });

  it('takes a game up where it was left, still hidden', async () => {
    const { play, send, view } = await sitDown(EXAMPLE, { players: 2, people: 2 });
    await send('uncover');
    await send('move', { type: 'end' });
    const left = play().table.view(1);
    await send('screen', 'title');
    await send('play');
    expect([view(), play().handover]).toEqual([left, true]);
  });

  it('does not let a double tap on Pass end the turn too', async () => {
    const { send, card, read } = await posed({ 'hand:0': 'grimoire', 'deck:pantry': 'toad boil-over' });
    await send('tap', card('grimoire'));
    for (const action of ['confirm', 'decline', 'decline']) await send(action);
    expect([read('player', 0).lives, read('awaited')]).toEqual([2, { what: 'play', seats: [0] }]);
  });

  it('begins hidden only if it is shared', async () => {
    const covers = [];
    for (const people of [1, 2]) covers.push((await sitDown(EXAMPLE, { players: 3, people })).play().handover);
    expect(covers).toEqual([false, true]);
  });

  it.each([
    ['on', 2],
    ['off', 3],
  ])('passes for a lone player who has no answer, with the clock %s', async (value, lives) => {
    const { send, wait, card, read } = await posed({ 'hand:0': 'grimoire', 'deck:pantry': 'toad boil-over' });
    await send('setting', { id: 'clock', value });
    await send('tap', card('grimoire'));
    await send('confirm');
    await wait(8000);
    expect(read('player', 0).lives).toBe(lives);
  });

  it.each([
    ['on', 2],
    ['off', 3],
  ])("times a lone player's answer, with the clock %s, but never their turn", async (value, lives) => {
    const { send, wait, card, read, play } = await posed({
      'hand:0': 'grimoire salt',
      'deck:pantry': 'toad boil-over',
    });
    await send('setting', { id: 'clock', value });
    await wait(LONG_MS);
    expect(play().table.length).toBe(0);
    await send('tap', card('grimoire'));
    await send('confirm');
    await wait(10_500);
    expect(read('player', 0).lives).toBe(3);
    await wait(4000);
    expect(read('player', 0).lives).toBe(lives);
  });
});
