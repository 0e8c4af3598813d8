// How online play plugs into the toolchain: a game opts in with an `online` section, which says all that its page may reach.
import { z } from 'zod';
import { defineSystem } from '../../../content/system.ts';
import type { OnlineData } from '../rules/data.ts';

const HOST = String.raw`([a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(:\d{1,5})?`;
/** A content security policy cannot name an IPv6 address, and a semicolon or a space would end the address there. */
const RELAY = /^(ws|http)s?:\/\/[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?(\/[\w\-./~%]*)?$/i;
const ICE = new RegExp(`^(stuns?:${HOST}|turns?:${HOST}(\\?transport=(udp|tcp))?)$`, 'i');

const isAddress = (text: string): boolean => RELAY.test(text) && URL.canParse(text);

const server = z
  .strictObject({
    address: z
      .string()
      .regex(ICE, 'This should be like "stun:example.org:3478" or "turn:example.org:3478".')
      .describe('Such as "stun:example.org:3478".'),
    username: z.string().min(1).optional().describe('For a TURN server.'),
    password: z.string().min(1).optional().describe('For a TURN server. Anyone who has the page can read it.'),
  })
  .refine(
    ({ address, username, password }) => !/^turn/i.test(address) || (username !== undefined && password !== undefined),
    'A TURN server needs a "username" and a "password".',
  );

const settings = z.strictObject({
  relay: z
    .string()
    .refine(isAddress, 'This should be the address of a relay, like "wss://relay.example.org".')
    .optional()
    .describe('Where "baize relay" runs. Default: the relay that served the page, if one did.'),
  servers: z
    .array(server)
    .max(8)
    .default([])
    .describe('STUN and TURN servers, for direct connections between networks.'),
  direct: z.boolean().default(true).describe("If false, a relay's players never learn each other's addresses."),
  standIn: z.int().min(1).max(3600).default(30).describe('Seconds until a bot plays for someone who has dropped out.'),
  spectators: z.boolean().default(true).describe('Whether people with no seat may watch.'),
  chat: z.boolean().default(true).describe('Whether people in a party may write to each other.'),
});

type OnlineSettings = z.output<typeof settings>;

export const onlineSystem = defineSystem({
  name: 'online',
  suits: (kit) => !kit.bare,
  settings,
  isOptional: true,
  words: new URL('../view/words.jsonc', import.meta.url),
  styles: ['online', 'people', 'bar'].map((name) => new URL(`../view/${name}.css`, import.meta.url)),
  page: 'systems/online/view/page.ts',
  isOnline: true,
  credits: [{ what: 'uqr', by: 'Anthony Fu and Project Nayuki', licence: 'MIT' }],
  assemble: (game, { version }) => assembleOnline(game.settings.value, version),
});

/** What the page is given, and what its content security policy must allow. `engine` is Baize's version. */
function assembleOnline(
  { relay: written, servers, direct, standIn, spectators, chat }: OnlineSettings,
  engine: string,
): { data: OnlineData; allowed: Record<string, string> } {
  const relay = written === undefined ? undefined : new URL(written.replace(/^http/i, 'ws'));
  const iceServers = servers.map(({ address, username, password }) => ({
    urls: address.toLowerCase(),
    username,
    credential: password,
  }));
  return {
    data: { engine, relay: relay?.href, iceServers, direct, standInMs: standIn * 1000, spectators, chat },
    allowed: relay ? { 'connect-src': relay.origin } : {},
  };
}
