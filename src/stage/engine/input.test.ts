import { expect, it } from 'vitest';
import { Input } from './input.ts';

const LETTERS = { undo: ['KeyZ', 'Ctrl+KeyZ'], mute: ['KeyM'], shuffle: ['KeyS'] };
const STEERING = { ...LETTERS, shuffle: [], up: ['KeyW', 'ArrowUp'], down: ['KeyS'], left: ['KeyA'], right: ['KeyD'] };

it.each([
  ['QWERTZ', STEERING, 'KeyY', 'z', ['undo']],
  ['QWERTZ', STEERING, 'KeyZ', 'y', []],
  ['AZERTY', LETTERS, 'KeyW', 'Z', ['undo']],
  ['AZERTY', LETTERS, 'KeyM', ',', []],
  ['AZERTY', STEERING, 'KeyW', 'z', ['up']],
  ['AZERTY', STEERING, 'KeyZ', 'w', ['undo']],
  ['AZERTY', STEERING, 'KeyA', 'q', ['left']],
  ['AZERTY', STEERING, 'KeyQ', 'a', []],
  ['AZERTY', STEERING, 'Ctrl+KeyW', 'z', ['undo']],
  ['Dvorak', LETTERS, 'Semicolon', 's', ['shuffle']],
  ['Russian', LETTERS, 'KeyZ', 'я', ['undo']],
  ['a number pad', STEERING, 'Numpad8', '8', ['up']],
  ['a number pad', { ...STEERING, eight: ['Numpad8'] }, 'Numpad8', '8', ['eight']],
])('reads a key of %s (%#)', (_, bindings, key, typed, actions) => {
  const input = new Input();
  for (const [name, keys] of Object.entries(bindings)) input.bind(name, keys);
  const code = key.replace('Ctrl+', '');
  input.keyDown(code, code !== key, typed);
  input.keyUp(code);
  input.beginFrame();
  expect([input.actions.map(({ name }) => name), actions.some((name) => input.isDown(name))]).toEqual([actions, false]);
});
