// The screen that stands in for the board while the device goes to the next person, in a game with secrets.
import { useLayoutEffect, useState } from 'preact/hooks';
import { phrase } from '../../core/phrase.ts';
import type { Play } from '../state.ts';
import type { Option } from '../tabletop.ts';
import { Button, Choices, FacePicture, Scene } from './parts.tsx';
import type { ScreenProps } from './shell.ts';

const WAKING_MS = 700;

const HANDOVERS: Option = {
  id: 'handovers',
  name: 'handover.when',
  values: ['always', 'fewer'].map((id) => ({ id, name: `handover.${id}` })),
};

/** The way on is clear of the hand, and wakes late, so that a finger on its way to a card cannot uncover another's hand. */
export function Handover({ shell, state, play: { seat, view } }: ScreenProps & { play: Play }) {
  const { tabletop, say, send } = shell;
  const { name = phrase('handover.player', { seat: seat + 1 }), face, note } = tabletop.handover?.(view, seat) ?? {};
  const [isAwake, setAwake] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setAwake(true), WAKING_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Scene name="title handover">
      <div class="title-head">
        {face && <FacePicture shell={shell} name={face} size={96} />}
        <h1>{say(phrase('handover.pass', { name }))}</h1>
        {note && <p class="tagline">{say(note)}</p>}
      </div>
      <div class={isAwake ? 'title-ways' : 'title-ways waking'} aria-disabled={!isAwake}>
        <Button kind="main" label={say(phrase('handover.ready', { name }))} onClick={() => send('uncover')} />
        <Choices
          shell={shell}
          options={[HANDOVERS]}
          values={{ handovers: 'always', ...state.settings }}
          action="setting"
        />
        <Button label={say('menu.title')} onClick={() => send('sheet', 'menu')} />
      </div>
    </Scene>
  );
}
