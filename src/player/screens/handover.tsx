// The screen that stands in for the board while the device goes to the next person, in a game with secrets.
import { phrase } from '../../core/phrase.ts';
import type { Play } from '../state.ts';
import { Button, FacePicture, Scene } from './parts.tsx';
import type { ScreenProps } from './shell.ts';

export function Handover({ shell, play: { seat, view } }: ScreenProps & { play: Play }) {
  const { tabletop, say, send } = shell;
  const { name = phrase('handover.player', { seat: seat + 1 }), face, note } = tabletop.handover?.(view, seat) ?? {};
  return (
    <Scene name="title handover">
      <div class="title-head">
        {face && <FacePicture shell={shell} name={face} size={140} />}
        <h1>{say(phrase('handover.pass', { name }))}</h1>
        {note && <p class="tagline">{say(note)}</p>}
      </div>
      <div class="title-ways">
        <Button kind="main" label={say(phrase('handover.ready', { name }))} onClick={() => send('uncover')} />
        <Button label={say('menu.title')} onClick={() => send('sheet', 'menu')} />
      </div>
    </Scene>
  );
}
