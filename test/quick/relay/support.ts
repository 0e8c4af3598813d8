// A relay in this process, and pages' ends of it: bare sockets, or the real client with `ws` as its WebSocket.
import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { joinRoom } from '../../../src/systems/online/links/join.ts';
import { randomLetters } from '../../../src/systems/online/links/letters.ts';
import { newRoomKey, openRoom } from '../../../src/systems/online/links/room.ts';
import { startRelay } from '../../../src/systems/online/relay/server.ts';

vi.stubGlobal('WebSocket', WebSocket);

export const eventually = (read) => expect.poll(read, { timeout: 40_000, interval: 10 });

export async function relayWith(settings = {}) {
  const relay = await startRelay({ port: 0, ...settings });
  onTestFinished(relay.close);
  return { ...relay, ws: `ws://127.0.0.1:${relay.port}/`, http: `http://127.0.0.1:${relay.port}/` };
}

export const healthOf = async ({ http }) => (await fetch(`${http}health`)).json();

/** Greets, and waits for the answer. `answer` is the room's code, or the reason for a refusal. */
export async function bare({ ws }, greeting, options = {}) {
  const socket = new WebSocket(ws, options);
  onTestFinished(() => socket.terminate());
  const heard: string[] = [];
  socket.on('message', (data) => heard.push(String(data)));
  const closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve({ code, reason: `${reason}` })));
  await once(socket, 'open');
  socket.send(typeof greeting === 'string' ? greeting : JSON.stringify({ version: 1, ...greeting }));
  const first = await Promise.race([once(socket, 'message'), closed]);
  return { socket, heard, closed, answer: first.reason ?? heard[0].split(' ')[2], address: greeting.address };
}

export const bareHost = (relay, key = newRoomKey(), options = {}) => bare(relay, { key }, options);
export const bareGuest = (relay, room) => bare(relay, { room, address: randomLetters(16) });

/** A host who answers each message with its own name before it. */
export async function echoingHost({ ws }, key = newRoomKey(), name = 'host') {
  const room = openRoom({ relay: ws }, key);
  onTestFinished(() => room.close());
  const links = [];
  room.onLink = (link) => {
    links.push(link);
    link.onMessage = (text) => link.send(`${name}:${text}`);
  };
  await eventually(() => room.state).toBe('open');
  return { room, links, key, code: room.code };
}

export function guestOf({ ws }, code) {
  const link = joinRoom({ relay: ws }, code);
  onTestFinished(() => link.close());
  const [heard, states] = [[], []];
  link.onMessage = (text) => heard.push(text);
  link.onChange = () => states.at(-1) === link.state || states.push(link.state);
  /** Says something until the host named answers it, as a game's protocol would. */
  function reaches(name = 'host') {
    const word = randomLetters(8);
    return eventually(() => link.send(word) ?? heard.includes(`${name}:${word}`)).toBe(true);
  }
  return { link, heard, states, reaches };
}
