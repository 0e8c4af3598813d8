// What a turn gives out: the sounds of its objects, and the sounds and message of its commands.
import type { Board } from './board.ts';
import type { ObjectSound, Seed, SoundEvent } from './catalogue.ts';
import { MESSAGE } from './constants.ts';
import type { Heard } from './heard.ts';
import type { Movement } from './movement.ts';

export interface Listener {
  sound(seed: Seed): void;
  /** A listener without this shows no messages, so they do not hold up a win. */
  message?(text: string): void;
  /** The trail of a turn that stood. */
  moved?(trail: number[]): void;
  restarted?(): void;
}

export function announce(board: Board, event: SoundEvent, listener: Listener): void {
  const seed = board.plan.program.catalogue.sounds.events[event];
  if (seed !== undefined) listener.sound(seed);
}

export function playObjectSounds(board: Board, { blocked, moved }: Movement, listener: Listener): void {
  const { create, destroy } = board.plan.program.catalogue.sounds;
  if (blocked.count > 0) playHeard(blocked, listener);
  if (moved.count > 0) playHeard(moved, listener);
  if (create.length > 0) playFor(create, board.createdIn, board.attempt, listener);
  if (destroy.length > 0) playFor(destroy, board.destroyedIn, board.attempt, listener);
}

function playHeard({ seeds, count }: Heard, listener: Listener): void {
  for (let index = 0; index < count; index++) listener.sound(seeds[index]);
}

function playFor(sounds: ObjectSound[], attempts: number[], attempt: number, listener: Listener): void {
  for (let entry = 0; entry < sounds.length; entry++) {
    const { objects, seed } = sounds[entry];
    let index = 0;
    while (index < objects.length && attempts[objects[index]] !== attempt) index++;
    if (index < objects.length) listener.sound(seed);
  }
}

/** Says whether it put a message on screen. */
export function performOutputs(board: Board, listener: Listener): boolean {
  const { outputs, outputCount, message } = board.commands;
  let isShown = false;
  for (let index = 0; index < outputCount; index++) {
    if (1 << outputs[index] !== MESSAGE) {
      const seed = board.plan.effectSounds[outputs[index]];
      if (seed !== undefined) listener.sound(seed);
    } else if (listener.message) {
      isShown = true;
      listener.message(board.plan.program.catalogue.messages[message]);
      announce(board, 'showmessage', listener);
    }
  }
  return isShown;
}
