// Links between real pages, opened from `file://` in a Chromium that has a network of its own.
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { onPath } from '../../scripts/browser.js';
import { installFromDebian } from '../../scripts/setup.js';
import { lackedInScript } from '../browsers/scripts.ts';
import { eventually, relayWith } from '../quick/relay/support.ts';
import { FULL, scratch } from '../support/folders.ts';
import { linksPage } from '../support/links-page.ts';
import { canMakeNamespace, namespace } from '../support/namespace.ts';

const { script, file } = linksPage();

it('uses nothing that WebView 51 lacks, but what the build supplies', () =>
  expect(lackedInScript(script)).toEqual(['Object.getOwnPropertyDescriptors']));

describe.skipIf(!canMakeNamespace())('in Chromium', () => {
  let net;
  beforeAll(async () => {
    net = await namespace(['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream']);
  });

  async function open(before = '', permissions = []) {
    const context = await net.browser.newContext({ permissions });
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.addInitScript(before);
    await page.goto(pathToFileURL(file).href);
    return page;
  }

  const call = (page, name, ...values) => page.evaluate(`${name}(...${JSON.stringify(values)})`);
  const status = (page) => eventually(() => page.evaluate('window.link && link.state + " " + link.kind'));

  let asked = 0;
  function converses(page) {
    asked++;
    return eventually(() => page.evaluate(`link.send('${asked}?'), heard.includes('${asked}?!')`)).toBe(true);
  }

  /** Loses every packet between pages, silently, and leaves the way to the relay open. */
  function cutDirect() {
    const rule = 'priority 1 ipproto udp blackhole';
    net.inside('ip rule add priority 2 lookup local');
    net.inside('ip rule delete priority 0');
    net.inside(`ip rule add ${rule}`);
    onTestFinished(() => {
      net.inside('ip rule add priority 0 lookup local');
      net.inside('ip rule delete priority 2');
      net.inside(`ip rule delete ${rule}`);
    });
  }

  describe('with no server', () => {
    async function pair(wait = 0, before = '', permissions = []) {
      const [host, guest] = await Promise.all([open(before, permissions), open(before, permissions)]);
      const invite = await call(host, 'invite');
      const reply = await call(guest, 'answer', invite.toLowerCase().replace(/.{30}/g, '$&\n'));
      await sleep(wait);
      expect(await call(host, 'accept', reply)).toBeUndefined();
      await converses(guest);
      return { host, guest, invite, reply };
    }

    it('connects by short codes, and carries 9 MB that were sent at once', async () => {
      const { host, guest, invite, reply } = await pair();
      expect(Math.max(invite.length, reply.length)).toBeLessThan(180);
      expect(await call(host, 'accept', reply)).toBeUndefined();
      await host.evaluate('for (let n = 0; n < 5; n++) link.send(n + "é🂡".repeat(300000))');
      await eventually(() =>
        guest.evaluate('heard.filter((text) => text.slice(1) === "é🂡".repeat(300000)).map((text) => text[0]).join("")'),
      ).toBe('01234');
      await host.evaluate('link.send("last words"), link.close()');
      await status(guest).toBe('closed direct');
      expect(await guest.evaluate('heard.pop()')).toBe('last words');
    });

    it('connects by plain addresses, as a page that may use the camera does', () =>
      pair(0, '', ['camera']).then(() => {}));

    if (FULL) it('waits five minutes for a reply to be pasted', () => pair(300_000).then(() => {}), 400_000);

    it('tells a code in the wrong place from a mistyped one, and takes the right one afterwards', async () => {
      const [host, guest] = await Promise.all([open(), open()]);
      const stale = await call(guest, 'answer', await call(host, 'invite'));
      const invite = await call(host, 'invite');
      expect(await call(guest, 'answer', stale)).toBe('wrong-code');
      const reply = await call(guest, 'answer', invite);
      const answers = [];
      for (const text of [invite, stale, reply.slice(0, -1), reply]) answers.push(await call(host, 'accept', text));
      expect(answers).toEqual(['wrong-code', 'wrong-code', 'bad-code', undefined]);
      await converses(host);
    });

    it('says so when the device is on no network', async () => {
      const { browser, inside } = await namespace();
      inside('ip link delete inner');
      const page = await browser.newPage();
      await page.goto(pathToFileURL(file).href);
      await eventually(() => call(page, 'invite')).toBe('no-network');
    });

    it('says so when the browser has no WebRTC', async () => {
      const page = await open('delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection');
      expect([await call(page, 'hasWebRtc'), await call(page, 'invite')]).toEqual([false, 'no-webrtc']);
    });
  });

  describe('with a relay', () => {
    async function table(settings = {}, before = '') {
      const [relay, host, guest] = await Promise.all([relayWith({ host: net.address }), open(before), open(before)]);
      const network = { relay: `ws://${net.address}:${relay.port}`, ...settings };
      const key = await call(host, 'newRoomKey');
      await call(host, 'host', network, key);
      await eventually(() => host.evaluate('room.state')).toBe('open');
      await call(guest, 'join', network, await host.evaluate('room.code'));
      await converses(guest);
      return { relay, host, guest, network, key };
    }

    it("goes direct, never notices the relay's restart, and goes direct again after the host's reload", async () => {
      const { relay, host, guest, network, key } = await table();
      for (const page of [guest, host]) await status(page).toBe('open direct');
      await guest.evaluate('states.length = 0');
      await relay.close();
      await eventually(() => host.evaluate('room.problem')).toBe('no-relay');
      await converses(guest);
      await relayWith({ host: net.address, port: relay.port });
      await eventually(() => host.evaluate('room.state')).toBe('open');
      expect(await guest.evaluate('states')).toEqual([]);

      await host.reload();
      await call(host, 'host', network, key);
      await status(host).toBe('open direct');
      await converses(guest);
    });

    it('falls back to the relay when the direct channel goes silent', async () => {
      const { host, guest } = await table();
      for (const page of [guest, host]) await status(page).toBe('open direct');
      await guest.evaluate('states.length = 0');
      cutDirect();
      await converses(guest);
      await status(guest).toBe('open relay');
      expect(await guest.evaluate('states')).toEqual(['open']);
    });

    if (FULL)
      it("goes by the maker's TURN server when there is no other way", async () => {
        if (!onPath('turnserver')) installFromDebian(['coturn']);
        const words = `-n -L ${net.address} -E ${net.address} -a -u ann:secret -r test --no-tls --no-dtls --no-cli`;
        const files = '--pidfile turn.pid -l stdout -b turn.db';
        const server = spawn('turnserver', `${words} ${files}`.split(' '), { cwd: scratch(), stdio: 'ignore' });
        onTestFinished(() => void server.kill('SIGKILL'));
        const onlyTurn = `window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(settings) { super({ ...settings, iceTransportPolicy: 'relay' }); }
      }`;
        const iceServers = [{ urls: `turn:${net.address}`, username: 'ann', credential: 'secret' }];
        const { guest } = await table({ iceServers }, onlyTurn);
        await status(guest).toBe('open direct');
        await converses(guest);
      });

    it('stays on the relay when no direct channel can form', async () => {
      cutDirect();
      const { host } = await table();
      await converses(host);
      await status(host).toBe('open relay');
    });
  });

  it('stops the camera once it has read a code', async () => {
    // Chromium for Linux has no reader, so this stands in for one, and sees a code once the picture has begun.
    const reader = `window.BarcodeDetector = class {
      async detect(video) { window.camera = video.srcObject; return video.videoWidth ? [{ rawValue: 'seen' }] : []; }
    }`;
    const page = await open(reader, ['camera']);
    expect([await call(page, 'canScan'), await call(page, 'scanOnce')]).toEqual([true, 'seen']);
    expect(await page.evaluate('camera.active')).toBe(false);
  });
});
