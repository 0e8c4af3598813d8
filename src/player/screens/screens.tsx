// Puts the screen, the front sheet and any notice on the page.

import { CLOSE } from '../icons.ts';
import { layoutFor } from '../layout.ts';
import { BoardScreen } from './board-screen.tsx';
import { behind, useReturningFocus } from './focus.ts';
import { Handover } from './handover.tsx';
import { Help } from './help.tsx';
import { Levels } from './levels.tsx';
import { useNoticePlaces } from './notices.ts';
import { Button } from './parts.tsx';
import { PlayLogSheet } from './play-log.tsx';
import { QuestionSheet } from './question.tsx';
import { Credits, Erase, Saves, Settings } from './settings.tsx';
import { Menu, Result } from './sheets.tsx';
import { replacementFor, type ScreenProps } from './shell.ts';
import { Statistics } from './statistics.tsx';
import { OptionsSheet, Title } from './title.tsx';

const SHEETS = {
  menu: Menu,
  options: OptionsSheet,
  settings: Settings,
  help: Help,
  credits: Credits,
  saves: Saves,
  erase: Erase,
  playLog: PlayLogSheet,
  statistics: Statistics,
  result: Result,
  question: QuestionSheet,
};

export function Screens(props: ScreenProps) {
  const { say, send } = props.shell;
  const { screen, sheets, play, size, settings, toast, trouble } = props.state;
  const front = sheets.length > 0 ? sheets[sheets.length - 1] : undefined;
  const FrontSheet = (front !== 'question' && replacementFor('sheet', props)) || (front && SHEETS[front]);
  const OwnScreen = replacementFor('screen', props);
  const root = useNoticePlaces(props);
  useReturningFocus(FrontSheet !== undefined);
  return (
    <div class={`${layoutFor(size).shape} motion-${settings.motion}`} data-screen={screen} ref={root}>
      <div {...behind(FrontSheet !== undefined)}>
        {OwnScreen ? (
          <OwnScreen {...props} />
        ) : play?.handover ? (
          <Handover {...props} play={play} />
        ) : play ? (
          <BoardScreen {...props} play={play} />
        ) : screen === 'levels' ? (
          <Levels {...props} />
        ) : (
          <Title {...props} />
        )}
      </div>
      {play?.watching && (
        <div class="watching">
          <Button kind="main" icon={CLOSE} label={say('playLog.stop')} onClick={() => send('back')} />
        </div>
      )}
      {FrontSheet && <FrontSheet {...props} />}
      {toast && (
        <p key={toast.until} class="toast" data-notice="toast">
          {say(toast.text)}
        </p>
      )}
      {trouble && (
        <div class="trouble" role="alert">
          <p>{say(`trouble.${trouble}`)}</p>
          <Button kind="round" icon={CLOSE} label={say('menu.close')} onClick={() => send('dismiss')} />
        </div>
      )}
    </div>
  );
}
