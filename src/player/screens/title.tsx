// The title screen.
import { own } from '../../core/data.ts';
import { CALENDAR, HELP, LEVELS, PLAY, SETTINGS, TICK } from '../icons.ts';
import { boardToContinue, helpOf, levelsOf, levelToBeat, mainModeOf, recordOf, valuesOf } from '../progress.ts';
import type { Mode } from '../tabletop.ts';
import { Button, Choices, Scene } from './parts.tsx';
import type { ScreenProps, Shell } from './shell.ts';

export function DailyButton({ shell, state, mode }: ScreenProps & { mode?: Mode }) {
  const isDone = recordOf(state.profile, { level: mode?.id ?? '', daily: shell.today() }).wins > 0;
  return (
    <Button
      icon={isDone ? TICK : CALENDAR}
      label={shell.say(`title.daily${mode ? 'Run' : ''}${isDone ? 'Done' : ''}`)}
      onClick={() => (mode ? shell.send('mode', { id: mode.id, isDaily: true }) : shell.send('daily'))}
    />
  );
}

const PlayButton = ({ shell, isBegun }: { shell: Shell; isBegun: boolean }) => (
  <Button
    kind="main"
    icon={PLAY}
    label={shell.say(isBegun ? 'title.continue' : 'title.play')}
    onClick={() => shell.send('play')}
  />
);

/** Beside a mode, single boards and the daily one are behind Free play. */
function ModeButtons({ shell, state, mode }: ScreenProps & { mode: Mode }) {
  const isBegun = own(state.profile.boards, mode.id) !== undefined;
  const enter = (action: string): void => {
    shell.send('play');
    shell.send('fromSheet', action);
  };
  return (
    <>
      <PlayButton shell={shell} isBegun={isBegun} />
      {mode.buttons?.(isBegun).map(({ action, label, icon }) => (
        <Button key={action} icon={icon} label={shell.say(label)} onClick={() => enter(action)} />
      ))}
      {mode.freePlay && (
        <Button icon={LEVELS} label={shell.say('title.freePlay')} onClick={() => shell.send('screen', 'levels')} />
      )}
      {mode.daily && <DailyButton shell={shell} state={state} mode={mode} />}
    </>
  );
}

function LevelButtons({ shell, state }: ScreenProps) {
  const { tabletop, say, send } = shell;
  const { options } = tabletop;
  const levels = levelsOf(tabletop);
  const saved = boardToContinue(tabletop, state.profile);
  const toBeat = levelToBeat(tabletop, state);
  const hasList = levels.length > 1;
  return (
    <>
      {!hasList && options && (
        <Choices shell={shell} options={options} values={valuesOf(options, state.profile.options)} action="option" />
      )}
      <PlayButton shell={shell} isBegun={saved !== undefined || (toBeat !== undefined && toBeat !== levels[0])} />
      {hasList && (saved || toBeat) && (
        <Button icon={LEVELS} label={say('levels.title')} onClick={() => send('screen', 'levels')} />
      )}
      {tabletop.daily && <DailyButton shell={shell} state={state} />}
    </>
  );
}

export function Title({ shell, state }: ScreenProps) {
  const { data, tabletop, say, send } = shell;
  const mode = mainModeOf(tabletop);
  const cover = own(data.pictures, data.cover ?? '');
  const tagline = own(data.languages[0].lines, 'game.tagline') && say('game.tagline');
  return (
    <Scene name="title">
      <div class="title-head">
        {cover && <img class="cover" src={cover} alt="" />}
        <h1>{say('game.title')}</h1>
        {tagline && <p class="tagline">{tagline}</p>}
        {tabletop.title?.note && <p class="tagline note">{say(tabletop.title.note)}</p>}
      </div>
      <div class="title-ways">
        {mode ? <ModeButtons shell={shell} state={state} mode={mode} /> : <LevelButtons shell={shell} state={state} />}
        {shell.systems.map((hooks) => hooks.titleButtons?.({ shell, state }))}
        <div class="row">
          {helpOf(tabletop, state.profile) && (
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
