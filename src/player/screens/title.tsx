// The title screen.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { own } from '../../core/data.ts';
import { phrase } from '../../core/phrase.ts';
import { CALENDAR, HELP, LEVELS, PLAY, RESTART, SETTINGS, TICK } from '../icons.ts';
import { layoutFor } from '../layout.ts';
import {
  boardToContinue,
  helpOf,
  isNewPlayer,
  levelsOf,
  levelToBeat,
  mainModeOf,
  recordOf,
  valuesOf,
} from '../progress.ts';
import { playedIn, slotOf } from '../saves/profile.ts';
import type { Mode } from '../tabletop.ts';
import { Button, Choices, Scene, Sheet } from './parts.tsx';
import type { ScreenProps, Shell } from './shell.ts';

/** An earlier day's game that is unfinished comes first, and today's then has a button of its own. */
export function DailyButton({ shell, state, mode }: ScreenProps & { mode?: Mode }) {
  const { say, send } = shell;
  const today = { level: mode?.id ?? '', daily: shell.today() };
  const slot = slotOf(today);
  const date = playedIn(state.profile, slot)?.choice.daily ?? today.daily;
  const isDone = recordOf(state.profile, today).wins > 0;
  const title = `title.daily${mode ? 'Run' : ''}${isDone ? 'Done' : ''}`;
  const open = () => (mode ? send('mode', { id: mode.id, isDaily: true }) : send('daily'));
  if (date === today.daily) return <Button icon={isDone ? TICK : CALENDAR} label={say(title)} onClick={open} />;
  const actions = [{ name: 'newDaily', payload: mode?.id }];
  return (
    <div class="row">
      <Button icon={PLAY} label={say(phrase('title.finishDaily', { date }))} onClick={open} />
      <Button icon={CALENDAR} label={say(title)} onClick={() => send('startOver', { slot, title, actions })} />
    </div>
  );
}

const PlayButton = ({ shell, isBegun, onClick }: { shell: Shell; isBegun: boolean; onClick(): void }) => (
  <Button kind="main" icon={PLAY} label={shell.say(isBegun ? 'title.continue' : 'title.play')} onClick={onClick} />
);

/** Beside a mode, single boards and the daily one are behind Free play. */
function ModeButtons({ shell, state, mode }: ScreenProps & { mode: Mode }) {
  const isBegun = own(state.profile.boards, mode.id) !== undefined;
  const isFirst = !isBegun && Object.keys(state.profile.ledger).length === 0;
  const enter = (action?: string): void => {
    shell.send('play');
    if (action) shell.send('fromSheet', action);
  };
  return (
    <>
      <PlayButton shell={shell} isBegun={isBegun} onClick={() => enter(isFirst ? mode.firstAction : undefined)} />
      {mode.buttons?.(!isFirst).map(({ action, label, icon }) => (
        <Button key={action} icon={icon} label={shell.say(label)} onClick={() => enter(action)} />
      ))}
      {mode.freePlay && (
        <Button icon={LEVELS} label={shell.say('title.freePlay')} onClick={() => shell.send('screen', 'levels')} />
      )}
      {mode.daily && <DailyButton shell={shell} state={state} mode={mode} />}
    </>
  );
}

/** In CSS pixels. On a shorter screen than these come to, the choices go in a sheet. */
const HEIGHT_WITHOUT_CHOICES = { narrow: 460, wide: 560 };
const HEIGHT_OF_CHOICE = 105;

export function GameChoices({ shell, state }: ScreenProps) {
  const { options = [] } = shell.tabletop;
  return <Choices shell={shell} options={options} values={valuesOf(options, state.profile.options)} action="option" />;
}

export const OptionsSheet = ({ shell, state }: ScreenProps) => (
  <Sheet shell={shell} title={shell.say('title.options')} kind="broad">
    <GameChoices shell={shell} state={state} />
    <Button kind="main" label={shell.say('menu.back')} onClick={() => shell.send('back')} />
  </Sheet>
);

function LevelButtons({ shell, state }: ScreenProps) {
  const { tabletop, say, send } = shell;
  const offered = (tabletop.options ?? []).filter(({ values }) => values.length > 1).length;
  const rest = layoutFor(state.size).shape === 'wide' ? HEIGHT_WITHOUT_CHOICES.wide : HEIGHT_WITHOUT_CHOICES.narrow;
  const hasRoom = offered === 0 || state.size.height >= rest + offered * HEIGHT_OF_CHOICE;
  const levels = levelsOf(tabletop);
  const saved = boardToContinue(tabletop, state.profile);
  const toBeat = levelToBeat(tabletop, state);
  const hasList = levels.length > 1;
  const [slot, title] = [levels[0].id, 'title.newGame'];
  const actions = [{ name: 'level', payload: slot }, { name: 'deal' }];
  return (
    <>
      <PlayButton
        shell={shell}
        isBegun={saved !== undefined || (toBeat !== undefined && toBeat !== levels[0])}
        onClick={() => send('play')}
      />
      {!hasList && hasRoom && <GameChoices shell={shell} state={state} />}
      {!hasList && (
        <div class="row">
          {!hasRoom && <Button icon={SETTINGS} label={say('title.options')} onClick={() => send('sheet', 'options')} />}
          {playedIn(state.profile, slot) && (
            <Button icon={RESTART} label={say(title)} onClick={() => send('startOver', { slot, title, actions })} />
          )}
        </div>
      )}
      {hasList && (saved || toBeat || isNewPlayer(state.profile)) && (
        <Button icon={LEVELS} label={say('levels.title')} onClick={() => send('screen', 'levels')} />
      )}
      {tabletop.daily && <DailyButton shell={shell} state={state} />}
    </>
  );
}

/** The cover shrinks to make room. If the words spill even so, the title is marked as cramped, and scrolls. */
function useRoomForWords() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const head = ref.current;
    if (!head?.parentElement || !head.lastElementChild) return;
    const { classList } = head.parentElement;
    classList.remove('cramped');
    const spill = head.lastElementChild.getBoundingClientRect().bottom - head.getBoundingClientRect().bottom;
    classList.toggle('cramped', spill > 2);
  });
  return ref;
}

export function Title({ shell, state }: ScreenProps) {
  const { data, tabletop, say, send } = shell;
  const mode = mainModeOf(tabletop);
  const cover = own(data.pictures, data.cover ?? '');
  const tagline = own(data.languages[0].lines, 'game.tagline') && say('game.tagline');
  return (
    <Scene name="title">
      <div class="title-head" ref={useRoomForWords()}>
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
