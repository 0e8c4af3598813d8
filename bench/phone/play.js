// Plays a game on the phone by touch, checks that every move was made, and gathers the times.
import { setTimeout as sleep } from 'node:timers/promises';
import { RemoteProbe } from '../../dist/tools/playtest/remote-probe.js';

const STILL = 'baizeProbe.status().isStill';
/** In patience a deal is looked for first, and at a card table bots may move first. */
const PLAYABLE = `(${STILL} && baizeProbe.suggest()) || baizeProbe.status().isOver`;

/** After a skip, the page has as long to itself as a person would take to look. */
const LOOK_MS = 400;

const joined = (timings) => ({
  frames: timings.flatMap(({ frames }) => frames),
  gaps: timings.flatMap(({ gaps }) => gaps),
});

/** Past the title by a touch, so that the music is playing, and with every effect on. */
async function sitDown(phone) {
  const probe = await RemoteProbe.of(phone.page);
  await probe.set('graphics', 'all');
  await phone.tap(await probe.pointOf('.title .button.main'));
  return probe;
}

async function deal(phone, probe, game, seed) {
  const level = game.level ?? (await probe.boards())[0];
  await probe.send('screen', 'title');
  const timing = await phone.timing(async () => {
    await probe.open(level, seed);
    await phone.until(`${STILL} && baizeProbe.status().moves >= ${game.movesToDeal ?? 0}`);
  });
  if (timing.frames.length === 0) throw new Error(`The deal of ${level} painted nothing.`);
  const targets = await phone.page.locator('.target').count();
  if (targets !== (game.targets ?? targets) || targets === 0) throw new Error(`${level} has ${targets} targets.`);
  return timing;
}

async function skipToTurn(phone, game) {
  await phone.until(`${game.hasTurns ? PLAYABLE : STILL} || void baizeProbe.step(3000)`);
  await sleep(LOOK_MS);
}

/** Gives nothing if the game is over, or if two taps make no move. */
async function move(phone, probe, game, count, isWatched) {
  if (game.waits) await skipToTurn(phone, game);
  const before = await probe.status();
  const ids = before.isOver ? [] : await game.choose(probe, count, phone.page);
  if (ids.length === 0) return undefined;
  const timing = await phone.timing(async () => {
    for (const id of ids) await phone.tap(await probe.pointOf(id));
    if (game.waits && isWatched) await phone.until(STILL);
  });
  if ((await probe.status()).moves <= before.moves) throw new Error(`Tapping ${ids.join(' and ')} made no move.`);
  if (timing.frames.length === 0) throw new Error(`Tapping ${ids.join(' and ')} painted nothing.`);
  return { ...timing, frames: isWatched || !game.waits ? timing.frames : [], taps: ids.length };
}

/**
 * Deals boards and plays on each, until so many taps have been made. Gives the times of deals, moves and taps. A player who
 * waits sees the first `watched` moves on a board play out. Later ones are skipped through, to save minutes.
 */
export async function play(phone, game, { taps, tapsOnBoard, watched = 3 }) {
  const probe = await sitDown(phone);
  const [deals, moves] = [[], []];
  const tapped = () => moves.reduce((sum, each) => sum + each.taps, 0);
  while (tapped() < taps) {
    if (deals.length === taps) throw new Error(`Only ${tapped()} taps could be made on ${taps} boards.`);
    deals.push(await deal(phone, probe, game, `bench ${deals.length}`));
    const last = Math.min(taps, tapped() + tapsOnBoard);
    for (let made = 0; tapped() < last; made++) {
      const timing = await move(phone, probe, game, moves.length, made < watched);
      if (!timing) break;
      moves.push(timing);
    }
  }
  return {
    deals: joined(deals),
    moves: joined(moves),
    taps: await phone.lastTaps(tapped()),
  };
}

/** The same number of taps on the bare page. */
export async function playBare(phone, { taps }) {
  const timing = await phone.timing(async () => {
    for (let tap = 0; tap < taps; tap++) await phone.tap({ x: 180, y: 400 });
  });
  if (timing.frames.length !== taps)
    throw new Error(`${taps} taps painted the bare page ${timing.frames.length} times.`);
  return { moves: timing, taps: await phone.lastTaps(taps) };
}
