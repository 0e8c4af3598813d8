// Real pages finish the card game over a real data channel, and over a relay, through reloads and a change of host.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { copyOf, ROOT } from '../support/folders.ts';
import { canMakeNamespace, namespace } from '../support/namespace.ts';
import {
  button,
  carryInvite,
  enter,
  eventually,
  field,
  handOver,
  host,
  isOver,
  labelsOn,
  playCardsUntil,
  press,
  reloads,
  sees,
  stepAt,
  storedVisits,
  visitor,
} from '../support/online-page.ts';
import { buildPage } from '../support/pages.ts';
import { spawnRelay } from '../support/relay.ts';

const LONG = { timeout: 900_000 };

/** The example, with so long to think that no deadline or stand-in falls on a slow machine. */
function patientCards(online = {}) {
  const manifest = readFileSync(join(ROOT, 'examples/cards/game.jsonc'), 'utf8')
    .replace('"online": {}', `"online": ${JSON.stringify({ standIn: 3600, ...online })}`)
    .replace('"cards": {', '"cards": { "seconds": { "turn": 3600, "window": 3600, "choice": 3600 },');
  return copyOf('examples/cards', { 'game.jsonc': manifest });
}

/** It stops once the pages agree on how many cards lie where. */
async function playOn(pages, hosting, moves) {
  const goal = (await stepAt(hosting)) + moves;
  await playCardsUntil(pages, async () => (await stepAt(hosting)) >= goal);
  const counts = async (page) =>
    (await labelsOn(page))
      .join()
      .match(/: \d+ cards?/g)
      .join();
  await eventually(async () => new Set(await Promise.all(pages.map(counts))).size).toBe(1);
}

async function finish(people, hosting) {
  const pages = people.map(({ page }) => page);
  await playCardsUntil(pages, async () => !(await Promise.all(pages.map(isOver))).includes(false));
  const [{ party }] = await storedVisits(hosting);
  const names = party.round.table.snapshot.state.winners.map((seat) => party.members[seat].name);
  expect(names.length).toBeGreaterThan(0);
  for (const page of pages) expect(await page.locator('.result').innerText()).toContain(names[0]);
  expect(people.flatMap(({ faults }) => faults)).toEqual([]);
  return party;
}

describe.skipIf(!canMakeNamespace())('the card game', { concurrent: true }, () => {
  let net: Awaited<ReturnType<typeof namespace>>;
  beforeAll(async () => {
    net = await namespace();
  });

  it('is finished from files, over a data channel, with no server', LONG, async () => {
    const file = pathToFileURL(await buildPage(patientCards())).href;
    const people = [await visitor(net.browser, file), await visitor(net.browser, file)];
    const [ana, ben] = people.map(({ page }) => page);
    await host(ana, 'Ana');
    await press(ana, '2');
    await enter(ben, 'Ben');
    await carryInvite(ana, ben);
    await sees(ana, 'Connected directly');
    await press(ben, 'I am ready');
    await press(ana, 'Start');
    await playOn([ana, ben], ana, 3);

    const inviteBack = async () => {
      await press(ana, 'Menu');
      await carryInvite(ana, ben);
    };
    await reloads(ben, inviteBack);
    await playOn([ana, ben], ana, 3);
    const step = await stepAt(ana);
    await reloads(ana, inviteBack);
    expect(await stepAt(ana)).toBe(step);

    const cy = await visitor(net.browser, file);
    await enter(cy.page, 'Cy');
    await press(ana, 'Menu');
    await carryInvite(ana, cy.page);
    await button(cy.page, 'Menu').waitFor();
    await handOver(ana, 'Ben');
    await press(cy.page, 'Menu');
    await cy.page
      .getByRole('listitem')
      .filter({ hasText: /^BenHost/ })
      .waitFor();
    await eventually(async () => (await storedVisits(ana))[0].party).toBeUndefined();
    expect(await cy.page.locator('[data-target^="card:"]').count()).toBe(0);
    await cy.context.close();

    await finish(people, ben);
    await Promise.all(people.map(({ context }) => context.close()));
  });

  it('is finished through a relay that serves it, and that is restarted', LONG, async () => {
    const words = [patientCards({ direct: false }), '--host', net.address];
    const relay = await spawnRelay(words);
    const first = await visitor(net.browser, relay.http);
    await host(first.page, 'Ana');
    await press(first.page, '2');
    const second = await visitor(net.browser, 'about:blank');
    const [ana, ben] = [first.page, second.page];
    const received = [];
    ben.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(`${payload}`)));
    await ben.goto(await field(ana, 'Link to this room').inputValue());
    await field(ben, 'Your name').fill('Ben');
    await press(ben, 'Join the game');
    await sees(ana, 'Connected by the relay');
    await press(ben, 'I am ready');
    await press(ana, 'Start');
    await playOn([ana, ben], ana, 3);
    await reloads(ben);
    await playOn([ana, ben], ana, 3);
    const step = await stepAt(ana);
    await reloads(ana);
    expect(await stepAt(ana)).toBe(step);

    await relay.kill();
    await sees(ben, 'The relay is not answering');
    await spawnRelay(words, relay.port);
    await playOn([ana, ben], ana, 3);

    const [{ party, token }] = await storedVisits(ana);
    const wire = received.join('');
    expect([wire.includes('"sight"'), wire.includes(token), wire.includes(party.round.table.log.seed)]).toEqual([
      true,
      false,
      false,
    ]);
    await handOver(ana, 'Ben');
    await eventually(async () => (await storedVisits(ana))[0].party).toBeUndefined();
    await finish([first, second], ben);
  });
});
