// 1,000 rooms of four on one relay, over loopback, with no direct channels. Each room makes a move a second: a guest
// sends it, and the host answers every guest with a view. The time is from the move to each view, so it is two trips
// through the relay. The baseline is a bare `ws` server that echoes the same frames on as many connections.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { randomLetters } from '../dist/systems/online/links/letters.js';
import { newRoomKey } from '../dist/systems/online/links/room.js';
import { ADDRESS_LENGTH, HOST, RELAY, splitWord, WIRE_VERSION } from '../dist/systems/online/links/wire.js';
import { ROOT } from '../scripts/setup.js';

const ROOMS = 1000;
const GUESTS = 3;
const SECONDS = 8;
const MOVE_BYTES = 120;
const VIEW_BYTES = 3000;
/** What has not come this long after the last move is lost. */
const GRACE_MS = 5000;

const ECHO = `
const server = new (require('ws').WebSocketServer)({ host: '127.0.0.1', port: 0 });
server.on('connection', (socket) => socket.on('message', (data) => socket.send(data, { binary: false })));
server.on('listening', () => console.log(JSON.stringify({ relay: 'ws://127.0.0.1:' + server.address().port })));`;

async function connect(address, greeting) {
  const socket = new WebSocket(address);
  await once(socket, 'open');
  socket.send(JSON.stringify({ version: WIRE_VERSION, ...greeting }));
  const [answer] = await once(socket, 'message');
  return { socket, address: greeting.address, code: String(answer).split(' ')[2] };
}

/** Gives a function that makes one of the room's moves. */
async function seatRoom(address, isEcho, times) {
  const host = await connect(address, { key: newRoomKey() });
  const join = () => connect(address, { room: host.code, address: randomLetters(ADDRESS_LENGTH) });
  const guests = await Promise.all(Array.from({ length: GUESTS }, join));
  const hear = ({ socket }, act) =>
    socket.on('message', (data) => {
      const [from, text] = splitWord(String(data));
      if (from !== RELAY) act(Number.parseFloat(text));
    });
  // An echo comes back to its sender, so each frame is sent by the one who should receive it.
  hear(host, (sent) => {
    for (const guest of guests)
      (isEcho ? guest : host).socket.send(`${guest.address} ${sent} `.padEnd(VIEW_BYTES, 'v'));
  });
  for (const guest of guests) hear(guest, (sent) => times.push(performance.now() - sent));
  return (turn, due) => (isEcho ? host : guests[turn % GUESTS]).socket.send(`${HOST} ${due} `.padEnd(MOVE_BYTES, 'm'));
}

/** The most memory that a process has held. Only Linux tells. */
function peakMegabytes(pid) {
  if (process.platform !== 'linux') return undefined;
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024) / 1e6;
}

async function load(words, isEcho) {
  const server = spawn(process.execPath, words, { cwd: ROOT, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const { relay } = JSON.parse((await once(server.stdout, 'data'))[0]);
    const [rooms, times] = [[], []];
    while (rooms.length < ROOMS)
      rooms.push(...(await Promise.all(Array.from({ length: 50 }, () => seatRoom(relay, isEcho, times)))));

    // A move is timed from when it was due, so a stall cannot hide by delaying the moves after it.
    const start = performance.now();
    for (let move = 0; move < ROOMS * SECONDS; move++) {
      const due = start + (move * 1000) / ROOMS;
      while (due > performance.now()) await sleep(1);
      rooms[move % ROOMS](Math.floor(move / ROOMS), due);
    }
    const [expected, end] = [ROOMS * SECONDS * GUESTS, performance.now() + GRACE_MS];
    while (times.length < expected && performance.now() < end) await sleep(10);
    times.sort((a, b) => a - b);
    const at = (share) => times[Math.floor(share * times.length)];
    return { lost: expected - times.length, median: at(0.5), p99: at(0.99), memory: peakMegabytes(server.pid) };
  } finally {
    server.kill();
    await once(server, 'close');
  }
}

export default async function () {
  const echo = await load(['-e', ECHO], true);
  const relay = await load(['bin/baize.js', 'relay', '--port', '0', '--json'], false);
  const row = (name, unit, target) => ({
    name: `relay.${name}`,
    value: relay[name],
    unit,
    baseline: echo[name],
    target,
  });
  const rows = [row('lost', 'lost', 0), row('median', 'ms'), row('p99', 'ms', 50), row('memory', 'MB', 300)];
  return rows.filter(({ value }) => value !== undefined);
}
