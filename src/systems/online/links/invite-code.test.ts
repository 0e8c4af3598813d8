import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import * as fc from 'fast-check';
import jsQR from 'jsqr';
import { describe, expect, it } from 'vitest';
import { makeDescription, parseDescription } from './description.ts';
import { makeCode, parseCode, seal } from './invite-code.ts';
import { LETTERS } from './letters.ts';
import { qrOf } from './qr.ts';
import { parseRoomCode } from './room-code.ts';

const HIDDEN = '1f4712db-ea17-4bcf-a596-105139dfd8bf.local';
const candidate = (address, type = 'host', by = 'udp') =>
  `a=candidate:7 1 ${by} 2113937151 ${address} 50000 typ ${type}`;
const sdpWith = (candidates: string[], user = 'Ab+/', password = 'p'.repeat(24)) =>
  [
    'v=0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    ...candidates,
    `a=ice-ufrag:${user}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${Array(16).fill('0A:F3').join(':')}`,
    'a=setup:actpass',
    'a=mid:0',
    'a=sctp-port:5000',
  ].join('\r\n');

const USUAL = parseDescription(sdpWith([candidate(HIDDEN)]));
const CODE = makeCode(USUAL);

describe('an invite', () => {
  it('is short', () => expect(CODE).toMatch(/^[0-9A-Z]{100,140}$/));

  it('keeps every kind of address, and credentials of any length', () => {
    const addresses = [HIDDEN, '192.0.2.255', '2001:db8::1', 'FE80::', '2001:db8:1:2:3:4:5:6'];
    const lines = [
      ...addresses.map((each) => candidate(each)),
      candidate('203.0.113.1', 'srflx'),
      candidate('::1', 'relay'),
    ];
    const sdp = sdpWith([...lines, candidate('192.0.2.1', 'host', 'tcp')], 'u'.repeat(256), 'P'.repeat(256));
    const description = { ...parseDescription(sdp), answers: 32_767, isActive: true };
    expect(description.candidates).toHaveLength(7);
    expect(description.candidates[2].address).toBe('2001:0db8:0000:0000:0000:0000:0000:0001');
    const read = parseCode(makeCode(description));
    expect(read).toEqual(description);
    expect({ ...parseDescription(makeDescription(read, 'active', sdp)), answers: 32_767 }).toEqual(description);
  });

  it('keeps the address from afar of a device that has many of its own', () => {
    const own = Array.from({ length: 12 }, (_, index) => candidate(`192.0.2.${index}`));
    const { candidates } = parseDescription(sdpWith([...own, candidate('203.0.113.1', 'relay')]));
    expect(candidates.map(({ type }) => type)).toContain('relay');
  });

  it.each([
    ['in lower case', CODE.toLowerCase()],
    ['wrapped and quoted by mail', CODE.replace(/.{40}/g, '$&\r\n> ')],
    ['with invisible characters', `\ufeff${CODE.replace(/.{9}/g, '$&\u200b\u00ad\u00a0')}`],
    ['with look-alike letters', CODE.replaceAll('0', 'o').replaceAll('1', 'l')],
    ['in full-width letters', CODE.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))],
    ['inside a message', `[12:01] Abz: here it is “${CODE}”, see you`],
  ])('is read %s', (_, text) => expect(parseCode(text)).toEqual(USUAL));

  it('is refused with any one letter wrong or missing', () => {
    for (let index = 0; index < CODE.length; index++)
      for (const letter of ['', CODE[index] === '7' ? '8' : '7'])
        expect(parseCode(CODE.slice(0, index) + letter + CODE.slice(index + 1))).toBe('bad-code');
  });

  it('is still read as Chromium once made it', () => {
    const made =
      'BZ3T110CD72G1JBBVXB745WCJ5EMPE0FJWEDVMJ107TNEJKRXKWMS61YZYR23BMM81GG1YN6SCD83N51Y3ZVWZ7HN194PZNWJ9FJVA587K55D5CGXHGW8JPP47EED0SE2KHN';
    const read = parseCode(made);
    expect(read).toMatchObject({ candidates: [{ type: 'host', address: expect.stringMatching(/-4\w{3}-.*local$/) }] });
    expect(makeCode(read)).toBe(made);
  });

  it('is known to be of another version', () => expect(parseCode(seal('2ABC'))).toBe('version'));

  it('gives a refusal or plain lines of a description, for any text and any well-sealed body', async () => {
    const body = CODE.slice(4, -6);
    const letters = fc.string({ unit: fc.constantFrom(...LETTERS), maxLength: 6 });
    const forged = fc
      .tuple(fc.nat(body.length), fc.nat(6), letters)
      .map(([at, cut, added]) => seal(body.slice(0, at) + added + body.slice(at + cut)));
    const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), forged), (text) => {
      const read = parseCode(text);
      if (typeof read === 'string') return;
      const lines = makeDescription(read, 'active', sdpWith([])).trim().split('\r\n');
      expect(lines).toHaveLength(13 + read.candidates.length);
      for (const line of lines) expect(line).toMatch(/^[a-z]=(?!.*(undefined|NaN))[\w +/:.-]+$/);
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
    expect(parseCode('BZ'.repeat(1e6))).toBe('bad-code');
  });
});

it.each([
  ['k7qm 2xpo\n', 'K7QM-2XP0'],
  ['Join: http://192.0.2.1:8787/#room=K7QM-2XPD.', 'K7QM-2XPD'],
  ['K7QM-2XP', undefined],
  ['K7QM-2XPU', undefined],
  ['http://a.b/#room=', undefined],
])('reads %j as the room %s', (text, code) => expect(parseRoomCode(text)).toBe(code));

it('draws QR codes that another program can read', async () => {
  await initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));
  const longest = makeCode(parseDescription(sdpWith(Array(7).fill(candidate(HIDDEN)))));
  for (const text of [CODE, longest, 'http://192.0.2.1:8787/#room=K7QM-2XPD']) {
    const { size, path } = qrOf(text);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" width="260" height="260"><path d="${path}"/></svg>`;
    const { pixels, width, height } = new Resvg(svg, { background: 'white' }).render();
    expect(jsQR(new Uint8ClampedArray(pixels), width, height)?.data).toBe(text);
  }
});
