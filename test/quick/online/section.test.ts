// The `online` section of game.jsonc: without it a page cannot use the network, and with it only what it names.
import { expect, it } from 'vitest';
import { plainPageOf } from '../../../src/tools/build/html.ts';
import { copyOf } from '../../support/folders.ts';
import { compiled } from '../../support/games.ts';

const build = (online) =>
  compiled(
    copyOf('src/kits/cards/template', { 'game.jsonc': { kit: 'cards', id: 'sample', title: 'Sample', online } }),
  );
const connections = (game) => /connect-src ([^;"]*)/.exec(plainPageOf(game))[1];

it('leaves a game that has none with no network code, words or connections', async () => {
  const { game } = await build(undefined);
  expect([plainPageOf(game).match(/WebSocket|RTCPeer|Play together|online-panel/g), connections(game)]).toEqual([
    null,
    "'none'",
  ]);
});

it('names no host unless the maker does', async () => {
  const { game } = await build({});
  expect(game.script).toMatch(/RTCPeerConnection/);
  expect([game.script.match(/["'`](wss?:\/\/|stuns?:|turns?:)[\w-]+\.\w/g), connections(game)]).toEqual([
    null,
    "'none'",
  ]);
  expect(game.data.online).toMatchObject({ relay: undefined, iceServers: [], standInMs: 30_000 });
});

it("opens the maker's relay alone, and passes on their servers", async () => {
  const servers = [{ address: 'stun:example.org' }, { address: 'turn:example.org:3478', username: 'u', password: 'p' }];
  const { game } = await build({ relay: 'HTTPS://Example.org:8443/play/', servers });
  expect([game.data.online.relay, connections(game)]).toEqual([
    'wss://example.org:8443/play/',
    'wss://example.org:8443',
  ]);
  expect(game.data.online.iceServers[1]).toEqual({ urls: 'turn:example.org:3478', username: 'u', credential: 'p' });
});

it.each([
  [{ relay: 'example.org' }, 'like "wss://relay.example.org"'],
  [{ relay: 'wss://example.org; script-src *' }, 'like "wss://relay.example.org"'],
  [{ relay: 'wss://example.org:99999' }, 'like "wss://relay.example.org"'],
  [{ servers: [{ address: 'example.org' }] }, 'like "stun:example.org:3478"'],
  [{ servers: [{ address: 'turn:example.org' }] }, 'needs a "username" and a "password"'],
])('refuses %j', async (online, cure) => {
  const { game, faults } = await build(online);
  expect([game, faults]).toEqual([undefined, [expect.stringMatching(/^game\.jsonc:\d+:\d+: error/)]]);
  expect(faults[0]).toContain(cure);
});
