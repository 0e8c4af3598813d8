// The table tells the story as it is shown: its words, its gestures, six players at every size, and a shared device.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { randomBot } from '../../../src/core/bots/random.ts';
import { throughJson } from '../../../src/core/data.ts';
import { pastOf } from '../../../src/core/history.ts';
import { Table } from '../../../src/core/table.ts';
import { folded } from '../../../src/player/cards/history.ts';
import { worldOf } from '../../../src/player/game.ts';
import { react } from '../../../src/player/gestures.ts';
import { Announcer } from '../../../src/player/page/announcer.ts';
import { speaker } from '../../../src/player/words.ts';
import { backlogOf, currentBeat } from '../../../src/stage/stage.ts';
import { cardGame, DECK_BUILDER, plies } from '../../support/cards/games.ts';
import { EXAMPLE, panelOf, posed, sitDown } from '../../support/cards/sitting.ts';
import { ROOT } from '../../support/folders.ts';
import { compiled } from '../../support/games.ts';

const { data } = (await compiled(join(ROOT, EXAMPLE))).game;
const say = speaker(data.languages[0]);
const historyOf = ({ play }) => play().ui.history.map(({ line }) => say(line));

/** Plays a card by two taps, or by a tap on it and a tap on its aim. */
async function lay(table, design, aim = undefined) {
  await table.send('tap', table.card(design));
  await table.send('tap', aim ? table.zone(aim) : table.card(design));
}

/** Plays for a bot, before it has had time to choose for itself. */
function layFor({ engine, read, play }, seat, design) {
  const move = { type: 'lay', card: read('idInHand', seat, design) };
  engine.apply((state) => react(worldOf(data, play().tabletop, engine), state, { move }, seat));
}

describe('the words', () => {
  it('say nothing of the next turn until it is on show', async () => {
    const table = await posed(
      { 'hand:0': 'salt', 'hand:1': 'nettle', 'deck:pantry': 'salt mirror broom' },
      { players: 2 },
    );
    await table.send('decline');
    layFor(table, 1, 'nettle');
    await table.send('move', { type: 'pass' });
    const headings = new Set<string>();
    while (table.view().turn !== 0 || currentBeat(table.play().stage)) {
      headings.add(panelOf(table, data)[0]);
      await table.wait(30);
    }
    expect([...headings]).toEqual(expect.arrayContaining(['Mab plays Nettle.', "Nettle drops into Mab's brew."]));
    expect([...headings].filter((heading) => heading.startsWith('Your turn'))).toEqual([]);
    expect(panelOf(table, data)[0]).toMatch(/^Your turn/);
  });

  it('keep every event of a mirrored attack, call the player "you", and come back with a saved game', async () => {
    const table = await posed({ 'hand:0': 'snuff', 'hand:1': 'mirror' }, { players: 2 });
    await lay(table, 'snuff', 'hand:1');
    layFor(table, 1, 'mirror');
    await table.wait(9000);
    const told = historyOf(table).slice(0, 3);
    expect(told).toEqual(['You play Snuff on Mab.', 'Mab plays Mirror on you.', 'Mab turns Snuff back!']);
    await table.send('screen', 'title');
    await table.send('play');
    expect(historyOf(table).slice(0, 3)).toEqual(told);
  });

  it('come back whole with a saved game of hundreds of moves', async () => {
    let long = (await cardGame(DECK_BUILDER)).start(4);
    for (const { after } of plies(long, () => randomBot).take(300)) long = after;
    const resumed = Table.resume(long.rules, throughJson(long.save()));
    expect([long.length, pastOf(resumed, 0)]).toEqual([300, pastOf(long, 0)]);
  });

  it('go on asking while others make the same choice', async () => {
    const table = await posed({ 'hand:0': 'tea-leaves toad bat', 'hand:1': 'toad' }, { players: 2 });
    table.pose('moveCard', 'whirlwind', 'deck:omens', 'deck:omens');
    await lay(table, 'tea-leaves');
    const headings = [];
    for (let frame = 0; frame < 300; frame++) {
      if (panelOf(table, data)[0] !== headings.at(-1)) headings.push(panelOf(table, data)[0]);
      await table.wait(30);
    }
    expect(headings.indexOf('Pick a card to pass on')).toBe(headings.length - 1);
    expect(table.view().awaited.seats).toEqual([0]);
  });

  it('give a repeated line once', () => {
    const lines = ['dealing', 'close', 'close', 'dealing'].map((key, event) => ({ line: `cards.${key}`, event }));
    expect(folded(lines).map(({ line }) => say(line))).toEqual(['Dealing…', 'Close (×2)', 'Dealing…']);
  });

  it('say why cards must be discarded, and the first of two can be taken back', async () => {
    const table = await posed({ 'hand:0': 'salt salt mirror nettle toad bat snuff' });
    await table.send('decline');
    await table.wait(3000);
    expect(panelOf(table, data).slice(0, 2)).toEqual(['Discard 2 cards', 'You are over the limit of 6.']);
    for (const design of ['toad', 'toad', 'bat', 'snuff']) await table.send('tap', table.card(design));
    await table.send('confirm');
    expect(table.read('cardsIn', 'discard').slice(-2)).toEqual(['bat', 'snuff']);
  });

  it('show the limit on taking back', async () => {
    const table = await posed({ 'hand:0': 'stardust salt toad' });
    await lay(table, 'stardust');
    await table.wait(2000);
    expect(panelOf(table, data)[1]).toMatch(/^\d take-backs left this turn/);
  });

  it('let a player who is out skip to the end, which says how it was won', async () => {
    const table = await posed({ 'hand:0': 'salt' }, { players: 4 });
    table.pose('setPlayer', 0, 'lives', 1);
    table.pose('moveCard', 'boil-over', 'deck:pantry', 'deck:pantry');
    await table.send('decline');
    while (!table.view().players[0].out) await table.wait(500);
    expect(panelOf(table, data)).toContain('Skip to the end');
    await table.send('skipAhead');
    await table.wait(600);
    const { note, gauges } = table.play().tabletop.result(table.view(), table.play().table.outcome());
    expect([table.state().sheets, gauges.length]).toEqual([['result'], 3]);
    expect(say(note)).toMatch(/First with 3 ingredients|Everyone else is out/);
  });
});

it('tells the analyser that a discard is no secret, however soon it is buried, but that a draw may be', async () => {
  const { send, play } = await posed({ 'hand:0': 'salt salt mirror nettle toad bat' });
  await send('decline');
  await send('move', play().view.moves[0]);
  const revealing = (name) => play().stage.queue.find(({ beat }) => beat.name === name).beat.reveals;
  expect(['draw', 'discard'].map(revealing)).toEqual([false, true]);
});

describe('a hand', () => {
  const HAND = { 'hand:0': 'nettle snuff salt' };

  it('lifts and shows the card under the mouse', async () => {
    const { card, send, wait, pieces } = await posed(HAND);
    const { y } = pieces().get(card('salt'));
    await send('hover', card('salt'));
    await wait(400);
    expect(pieces().get(card('salt')).y).toBeLessThan(y - 10);
    expect(pieces().get(card('salt').replace('card', 'peek'))).toMatchObject({ face: 'card salt', scale: 1.5 });
  });

  it('keeps the order that it is dragged into', async () => {
    const { card, centreOf, drag, point, wait, play, faults } = await posed(HAND);
    const order = () =>
      play()
        .stage.scene.targets.map(({ id }) => id)
        .filter((id) => id.startsWith('card:'));
    const [first, second, third] = order();
    const end = { ...centreOf(third), x: 350 };
    await drag(centreOf(first), end);
    await point('release', end);
    await wait(500);
    expect([order(), play().table.length, faults, first]).toEqual([[second, third, first], 0, [], card('nettle')]);
  });

  it('puts a held card down at a tap on bare table', async () => {
    const { card, zone, send, play } = await posed(HAND);
    await send('tap', card('nettle'));
    await send('tap', zone('centre'));
    expect([play().ui.held, play().table.length]).toEqual([undefined, 0]);
  });

  it('casts nothing at a lone rival from a drop that is not on them', async () => {
    const { card, centreOf, zone, drag, point, play } = await posed(HAND, { players: 2 });
    await drag(centreOf(card('snuff')), centreOf(zone('hand:0')));
    await point('release', centreOf(zone('hand:0')));
    expect(play().table.length).toBe(0);
  });
});

it.each([
  [320, 568],
  [568, 320],
  [640, 360],
  [844, 390],
  [1920, 1080],
])(
  'with six players at %i by %i, a hand of eight is on the screen and a held card is clear of rivals',
  async (width, height) => {
    const table = await posed(
      { 'hand:0': 'nettle snuff salt salt mirror toad bat broom' },
      { players: 6 },
      { width, height },
    );
    const scene = () => table.play().stage.scene;
    const { unit } = scene();
    for (const [piece, { x, y, turn, scale }] of scene().pieces) {
      const [sin, cos] = [Math.sin, Math.cos].map((part) => Math.abs(part((turn * Math.PI) / 180)) * scale * unit);
      if (!piece.startsWith('card:')) continue;
      expect(y + 70 * cos + 50 * sin).toBeLessThanOrEqual(table.area.height);
      expect(Math.abs(x - table.area.width / 2) + 50 * cos + 70 * sin).toBeLessThanOrEqual(table.area.width / 2 + 1);
    }
    await table.send('tap', table.card('snuff'));
    const held = scene().pieces.get(table.card('snuff'));
    const rivals = [1, 2, 3, 4, 5].map((seat) => scene().targets.find(({ id }) => id === table.zone(`hand:${seat}`)));
    expect(held.y - 70 * held.scale * unit).toBeGreaterThanOrEqual(
      Math.max(...rivals.map((box) => box.y + box.height)),
    );
  },
);

describe('a shared device', () => {
  const TWO = { players: 2, people: 2 };

  it('never names the next player while a hand is face up, and shows them what they missed', async () => {
    const table = await posed({ 'hand:0': 'tea-leaves salt' }, TWO);
    await lay(table, 'tea-leaves');
    while (table.view().turn === 0 || !table.play().handover) {
      if (table.play().handover) await table.send('uncover');
      expect(panelOf(table, data)[0]).not.toMatch(
        table.play().seat === 0 ? /Mab's turn|Mab may/ : /Hazel's turn|Hazel may/,
      );
      if (backlogOf(table.play().stage) === 0 && table.view().moves.length > 0)
        await table.send('move', table.view().moves.at(-1));
      await table.wait(100);
    }
    const { drawer, history } = table.play().ui;
    const pictured = history.filter(({ faces, event }) => faces && event >= drawer.event);
    expect([drawer.page, pictured.map(({ line }) => say(line))[0]]).toEqual([
      'missed',
      expect.stringMatching(/^Hazel turns up/),
    ]);
  });

  it.each([
    ['always', 'nettle', true],
    ['fewer', 'nettle', false],
    ['fewer', 'salt', true],
  ])('set to pass %s, for an attack on someone who holds %s, is handed over: %s', async (value, held, isPassed) => {
    const table = await posed({ 'hand:0': 'snuff toad', 'hand:1': held }, TWO);
    await table.send('setting', { id: 'handovers', value });
    await lay(table, 'snuff', 'hand:1');
    await table.wait(5000);
    expect([table.play().handover, table.read('player', 1).lives]).toEqual([isPassed, isPassed ? 3 : 2]);
  });

  it("empties the screen reader's log as it is covered", async () => {
    const { engine, send, wait, play, state } = await sitDown(EXAMPLE, TWO);
    const log = [];
    const announcer = new Announcer((text) => (text === undefined ? log.splice(0) : log.push(text)), say);
    engine.subscribe(() => announcer.follow(state()));
    await send('uncover');
    await wait(6000);
    expect(log.join()).toContain('You draw');
    await send('move', { type: 'end' });
    await wait(6000);
    expect([play().handover, log]).toEqual([true, []]);
  });
});
