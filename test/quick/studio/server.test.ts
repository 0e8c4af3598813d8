import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { listen } from '../../../src/tools/studio/http.ts';
import { serve } from '../../../src/tools/studio/server.ts';
import { put, scratch } from '../../support/folders.ts';
import { contentGame, LAYOUT } from '../../support/games.ts';

const PAIR = 'content/layouts/pair.jsonc';
const TEXT = '{\r\n  // Two tiles.\r\n  "name": "Pair",\r\n  "layers": [["[][]", "[][]"]],\r\n}\r\n';
const FOUR = { ...LAYOUT, layers: [['[][][][]', '[][][][]']] };

let game;
let studio;
let status;

beforeAll(async () => {
  game = contentGame({ [PAIR]: TEXT });
  studio = await serve(game, { port: 0, onStatus: (next) => (status = next) });
});
afterAll(() => studio.close());

async function send(path, body?, headers = {}) {
  const own = body === undefined ? {} : { origin: `http://127.0.0.1:${studio.port}` };
  const all = Object.fromEntries(Object.entries({ ...own, ...headers }).filter(([, value]) => value));
  const options = {
    host: '127.0.0.1',
    port: studio.port,
    path,
    method: body === undefined ? 'GET' : 'POST',
    headers: all,
  };
  const [response] = await once(
    request(options).end(typeof body === 'object' ? JSON.stringify(body) : body),
    'response',
  );
  const text = Buffer.concat(await response.toArray()).toString();
  const lines = /jsonl/.test(response.headers['content-type'])
    ? text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : [];
  return { code: response.statusCode, text, lines, answer: lines[0] };
}

const until = (holds) => vi.waitUntil(holds, { timeout: 30_000 });
const opened = async (id = 'pair') => ({ id, stamp: (await send('/read', { id })).answer.stamp });

describe("the studio's server", () => {
  it('answers only its own pages', async () => {
    const draft = { ...(await opened()), fields: FOUR };
    const refused = [
      await send('/game/1', undefined, { host: `other.invalid:${studio.port}` }),
      await send('/studio.js', undefined, { 'sec-fetch-site': 'cross-site' }),
      await send('/save', draft, { origin: 'http://other.invalid' }),
      await send('/save', draft, { origin: 'null' }),
      await send('/save', draft, { origin: '' }),
      await send('/save', draft, { host: 'other.invalid', origin: 'http://other.invalid' }),
    ];
    expect(refused.map(({ code }) => code)).toEqual([403, 403, 403, 403, 403, 403]);
    expect(readFileSync(join(game, PAIR), 'utf8')).toBe(TEXT);
    expect((await send('/', undefined, { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' })).code).toBe(
      200,
    );
    const [error] = await once(
      new WebSocket(`ws://127.0.0.1:${studio.port}/`, { origin: 'http://other.invalid' }),
      'error',
    );
    expect(error.message).toContain('403');
  });

  it('turns down what makes no sense, and goes on', async () => {
    const codes = [
      await send('/game.jsonc'),
      await send('/constructor', {}),
      await send('/read', { id: '../../game' }),
      await send('/save', '{'),
      await send('/save', { id: 'pair' }),
      await send('/add', { name: '../..' }),
      await send('/add', { name: 'PAIR' }),
      await send('/save', ' '.repeat(4_000_001)),
    ].map(({ code }) => code);
    expect(codes).toEqual([404, 404, 404, 400, 400, 422, 409, 413]);
  });

  it('tries a draft without writing it', async () => {
    const trying = { ...(await opened()), screen: 'tall', options: {} };
    const odd = await send('/try', { ...trying, fields: { ...LAYOUT, layers: [['[]', '[]']] } });
    expect(odd.lines).toEqual([
      { remarks: [expect.objectContaining({ line: 4, message: expect.stringContaining('odd') })] },
    ]);
    const { lines } = await send('/try', { ...trying, fields: FOUR });
    expect(lines.at(-1).rates[0]).toMatchObject({ bot: 'greedy', games: 400, wins: 400 });
    expect(readFileSync(join(game, PAIR), 'utf8')).toBe(TEXT);
  });

  it('saves into the file as it is laid out, but never over a change made meanwhile', async () => {
    const before = await opened();
    expect((await send('/save', { ...before, fields: FOUR })).code).toBe(200);
    const saved = TEXT.replaceAll('[][]', '[][][][]');
    expect(readFileSync(join(game, PAIR), 'utf8')).toBe(saved);
    const late = await send('/save', { ...before, fields: LAYOUT });
    expect([late.code, readFileSync(join(game, PAIR), 'utf8')]).toEqual([409, saved]);
    await until(() => status.edited?.id === 'pair');
    expect(status.edited).toEqual({ file: PAIR, kind: 'layouts', id: 'pair', situation: { level: 'pair' } });
  });

  it('keeps the last good build under a fault', async () => {
    const { build } = status;
    put(game, { [PAIR]: TEXT.replace('"name"', '"nam"') });
    await until(() => status.failed);
    expect(status).toMatchObject({ build, remarks: [{ line: 3, column: 3, excerpt: '  "nam": "Pair",' }] });
    expect((await send(`/game/${build}`)).text).toContain('frameElement');
    put(game, { [PAIR]: TEXT });
    await until(() => !status.failed && status.build > build);
  });

  it.skipIf(process.platform === 'win32')('writes nothing through a link that leads out of the game', async () => {
    const outside = scratch();
    symlinkSync(outside, join(game, 'content/presets'));
    expect([(await send('/capture', { name: 'One', preset: {} })).code, readdirSync(outside)]).toEqual([403, []]);
  });
});

it('a busy port leads to another, on loopback', async () => {
  const [first, second] = [createServer(), createServer()];
  const taken = await listen(first, 0);
  expect(await listen(second, taken)).not.toBe(taken);
  expect(second.address()).toMatchObject({ address: '127.0.0.1' });
  for (const server of [first, second]) server.close();
});
