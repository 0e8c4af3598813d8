// The title screen.
import { own } from '../../core/data.ts';
import { CALENDAR, HELP, LEVELS, PLAY, SETTINGS, TICK } from '../icons.ts';
import { boardToContinue, levelsOf, levelToBeat, recordOf, valuesOf } from '../progress.ts';
import { Button, Choices, Scene } from './parts.tsx';
import type { ScreenProps } from './shell.ts';

export function Title({ shell, state }: ScreenProps) {
  const { data, tabletop, say, send } = shell;
  const { options } = tabletop;
  const levels = levelsOf(tabletop);
  const saved = boardToContinue(tabletop, state.profile);
  const toBeat = levelToBeat(tabletop, state);
  const hasList = levels.length > 1;
  const isBegun = saved !== undefined || (toBeat !== undefined && toBeat !== levels[0]);
  const isDailyDone = recordOf(state.profile, { level: '', daily: shell.today() }).wins > 0;
  const cover = own(data.pictures, data.cover ?? '');
  const tagline = own(data.languages[0].lines, 'game.tagline') && say('game.tagline');
  return (
    <Scene name="title">
      <div class="title-head">
        {cover && <img class="cover" src={cover} alt="" />}
        <h1>{say('game.title')}</h1>
        {tagline && <p class="tagline">{tagline}</p>}
      </div>
      <div class="title-ways">
        {!hasList && options && (
          <Choices shell={shell} options={options} values={valuesOf(options, state.profile.options)} action="option" />
        )}
        <Button
          kind="main"
          icon={PLAY}
          label={say(isBegun ? 'title.continue' : 'title.play')}
          onClick={() => send('play')}
        />
        {hasList && (saved || toBeat) && (
          <Button icon={LEVELS} label={say('levels.title')} onClick={() => send('screen', 'levels')} />
        )}
        {tabletop.daily && (
          <Button
            icon={isDailyDone ? TICK : CALENDAR}
            label={say(isDailyDone ? 'title.dailyDone' : 'title.daily')}
            onClick={() => send('daily')}
          />
        )}
        <div class="row">
          {tabletop.help && (
            <Button kind="round" icon={HELP} label={say('help.title')} onClick={() => send('sheet', 'help')} />
          )}
          <Button
            kind="round"
            icon={SETTINGS}
            label={say('settings.title')}
            onClick={() => send('sheet', 'settings')}
          />
        </div>
        {state.tryOut && <p class="tagline">{say('title.tryOut')}</p>}
      </div>
    </Scene>
  );
}
