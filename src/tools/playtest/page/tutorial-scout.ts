// Finds the screens of a tutorial: each step of its practice board, and of each level that it coaches.
import type { AppState } from '../../../player/state.ts';
import { followed, joined, startPractice } from '../../../systems/tutorial/view/course.ts';
import { TUTORIAL, type Tutorial } from '../../../systems/tutorial/view/steps.ts';
import type { Atlas } from './atlas.ts';
import { open } from './scout.ts';

const NEXT = [{ name: TUTORIAL, payload: 'next' }];

export function scoutTutorial(atlas: Atlas, tutorial: Tutorial): void {
  const { world, home } = atlas;
  const addSteps = (name: string, steps: readonly unknown[], first: () => AppState): void => {
    const at = (step: number): AppState => {
      const before = step === 0 ? first() : at(step - 1);
      return step === 0 ? before : followed(world, tutorial, before, before, NEXT);
    };
    for (let step = 0; step < steps.length; step++)
      atlas.add(`${name}-${step + 1}`, () => at(step), { isVariant: true });
  };
  const { steps = [], levels = {} } = tutorial;
  addSteps('tutorial', steps, () => startPractice(world, tutorial, home));
  for (const id of Object.keys(levels)) {
    addSteps(`tutorial-${id}`, levels[id], () => joined(world, tutorial, home, open(atlas, id)));
  }
}
