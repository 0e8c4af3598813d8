// The list of levels, with the options that boards are set up with.
import { BACK, CHART, LOCK, PLAY, TICK } from '../icons.ts';
import { layoutFor } from '../layout.ts';
import { countOpen, levelsOf, levelToBeat, mainModeOf, recordOf } from '../progress.ts';
import { playedIn } from '../saves/profile.ts';
import type { Level } from '../tabletop.ts';
import { Button, Card, Icon, Picture, Scene, Stars } from './parts.tsx';
import type { ScreenProps } from './shell.ts';
import { DailyButton, GameChoices } from './title.tsx';

function LevelCard({ shell, state, level, index, isOpen, isMain }: ScreenProps & LevelProps) {
  const { say, art } = shell;
  const { preview } = level;
  const { wins, stars } = recordOf(state.profile, { level: level.id });
  const { area, shape } = layoutFor(state.size);
  const isBegun = playedIn(state.profile, level.id) !== undefined;
  const [icon, mark] = !isOpen ? [LOCK, 'locked'] : isBegun ? [PLAY, 'begun'] : wins > 0 ? [TICK, 'won'] : [];
  const height = shape === 'rails' ? 72 : shape === 'tall' ? 104 : 120;
  return (
    <Card disabled={!isOpen} isMain={isMain} onClick={() => shell.send('level', level.id)}>
      {preview && isOpen ? (
        <Picture
          shell={shell}
          name={level.id + shape}
          face={() => preview(art, area)}
          width={shape === 'wide' ? 172 : 124}
          height={height}
        />
      ) : (
        <span class="picture card-number" style={{ height: `${height}px` }}>
          {index + 1}
        </span>
      )}
      <span class="card-name">{say(level.name)}</span>
      {stars > 0 ? (
        <Stars shell={shell} count={stars} />
      ) : (
        <span class="card-note">{level.note && say(level.note)}</span>
      )}
      {icon && (
        <span class={`card-mark ${mark}`} role="img" aria-label={say(`levels.${mark}`)}>
          <Icon path={icon} />
        </span>
      )}
    </Card>
  );
}

interface LevelProps {
  level: Level;
  index: number;
  isOpen: boolean;
  isMain: boolean;
}

export function Levels({ shell, state }: ScreenProps) {
  const { tabletop, say, send } = shell;
  const isFreePlay = mainModeOf(tabletop) !== undefined;
  const open = countOpen(tabletop, state);
  const next = levelToBeat(tabletop, state);
  return (
    <Scene name="levels">
      <header>
        <Button kind="round" icon={BACK} label={say('menu.back')} onClick={() => send('back')} />
        <h1>{say(isFreePlay ? 'title.freePlay' : 'levels.title')}</h1>
        {tabletop.statistics && (
          <Button
            kind="round"
            icon={CHART}
            label={say('statistics.title')}
            onClick={() => send('sheet', 'statistics')}
          />
        )}
      </header>
      <div class="levels-list">
        {tabletop.options && <GameChoices shell={shell} state={state} />}
        {isFreePlay && tabletop.daily && <DailyButton shell={shell} state={state} />}
        <div class="card-list">
          {levelsOf(tabletop).map((level, index) => (
            <LevelCard
              key={level.id}
              {...{ shell, state, level, index }}
              isOpen={index < open}
              isMain={level === next}
            />
          ))}
        </div>
      </div>
    </Scene>
  );
}
