// The module that goes into the page of a game with a tutorial.
import { h } from 'preact';
import { worldOf } from '../../../player/game.ts';
import type { GameData } from '../../../player/game-data.ts';
import { HINT } from '../../../player/icons.ts';
import { Button } from '../../../player/screens/parts.tsx';
import type { PageHooks } from '../../../player/system.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';
import { Coach } from './coach.tsx';
import { followed, isPracticeDue, joined, opened } from './course.ts';
import { TUTORIAL, type Tutorial } from './steps.ts';

export default function tutorialHooks(data: GameData): PageHooks & Required<Pick<PageHooks, 'tabletop' | 'game'>> {
  const tutorial = data.tutorial as Tutorial;
  let played: AnyTabletop;
  return {
    tabletop(given) {
      const levels = given.levels?.filter(({ id }) => !tutorial.hidesLevel || id !== tutorial.level);
      played = { ...given, levels };
      return played;
    },
    game: (game) => ({
      ...game,
      update(state, api, seconds) {
        const world = worldOf(data, played, api);
        const { actions } = api.input;
        const practice = opened(world, tutorial, state, actions);
        if (practice) return practice;
        const next = followed(world, tutorial, state, game.update(state, api, seconds), actions);
        return joined(world, tutorial, state, next);
      },
    }),
    titleButtons: ({ shell, state }) =>
      tutorial.steps &&
      !isPracticeDue(tutorial, state) &&
      h(Button, { icon: HINT, label: shell.say('tutorial.title'), onClick: () => shell.input.send(TUTORIAL, 'start') }),
    overBoard: (props) => props.state.play?.coaching && h(Coach, { ...props, tutorial }),
  };
}
