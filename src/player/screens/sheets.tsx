// The sheets of a game in play: the menu and the result.
import type { ComponentChildren } from 'preact';
import { type Phrase, phrase } from '../../core/phrase.ts';
import type { Outcome } from '../../core/rules.ts';
import type { Action } from '../../stage/engine/input.ts';
import type { Control } from '../board.ts';
import { HELP, HOME, LEVELS, PLAY, RESTART, SETTINGS, SHUFFLE } from '../icons.ts';
import { helpOf, isWonByPerson, levelAfter, levelsOf, recordOf } from '../progress.ts';
import { slotOf } from '../saves/profile.ts';
import type { Play } from '../state.ts';
import { Gauges } from './bars.tsx';
import { boardName } from './board-screen.tsx';
import { Crest } from './crest.tsx';
import { Button, Sheet } from './parts.tsx';
import type { ScreenProps, Shell } from './shell.ts';

const restart = (shell: Shell) => () => shell.send('fromSheet', 'restart');

function WaysOut({
  shell,
  hasLevels = true,
  children,
}: {
  shell: Shell;
  hasLevels?: boolean;
  children?: ComponentChildren;
}) {
  const { say, send } = shell;
  return (
    <div class="row">
      {children}
      {hasLevels && levelsOf(shell.tabletop).length > 1 && (
        <Button icon={LEVELS} label={say('levels.title')} onClick={() => send('screen', 'levels')} />
      )}
      <Button icon={HOME} label={say('menu.home')} onClick={() => send('screen', 'title')} />
    </div>
  );
}

export function Menu({ shell, state }: ScreenProps) {
  const { tabletop, say, send } = shell;
  const { play } = state;
  if (!play) return null;
  const own = play.tabletop.board.menu?.(shell.momentOf(state));
  const startOver = (title: Phrase, action: Action) =>
    send('startOver', { slot: slotOf(play.choice), title, actions: [action] });
  const controls: Control[] = own ?? [{ action: 'restart', label: 'menu.restart', icon: RESTART }];
  return (
    <Sheet shell={shell} title={boardName(shell, play)}>
      <Button kind="main" icon={PLAY} label={say('menu.resume')} onClick={() => send('back')} />
      {controls.map(({ action, label, icon, disabled }) => (
        <Button
          key={action}
          icon={icon}
          label={say(label)}
          disabled={disabled}
          onClick={() =>
            action === 'restart' ? startOver(label, { name: 'fromSheet', payload: action }) : send('fromSheet', action)
          }
        />
      ))}
      {!own && tabletop.deals && !play.choice.daily && (
        <Button icon={SHUFFLE} label={say('menu.deal')} onClick={() => startOver('menu.deal', { name: 'deal' })} />
      )}
      {helpOf(tabletop, state.profile) && (
        <Button icon={HELP} label={say('help.title')} onClick={() => send('sheet', 'help')} />
      )}
      <Button icon={SETTINGS} label={say('settings.title')} onClick={() => send('sheet', 'settings')} />
      <WaysOut shell={shell} hasLevels={play.tabletop === tabletop} />
    </Sheet>
  );
}

function verdictOf({ tabletop }: Shell, { table, choice }: Play, outcome: Outcome) {
  const { winners } = outcome;
  const bots = tabletop.bots?.(choice) ?? [];
  const isWon = isWonByPerson(tabletop, choice, outcome);
  if (winners.length === 0 && table.seats > 1) return { isWon, title: 'result.drawn' };
  if (!isWon) return { isWon, title: 'result.lost' };
  if (table.seats - bots.length > 1) return { isWon, title: phrase('result.winner', { seat: winners[0] + 1 }) };
  const isLast = tabletop.inOrder && !choice.daily && !levelAfter(tabletop, choice);
  return { isWon, title: isLast ? 'result.finished' : 'result.won' };
}

export function Result({ shell, state: { play, profile } }: ScreenProps) {
  const { tabletop, say, send } = shell;
  const outcome = play?.table.outcome();
  if (!play || !outcome) return null;
  const { isWon, title } = verdictOf(shell, play, outcome);
  const own = tabletop.result?.(play.view, outcome);
  const { best } = recordOf(profile, play.choice);
  const scores = outcome.score === undefined ? [] : [{ label: 'result.score', value: outcome.score }];
  const gauges =
    own?.gauges ?? (scores.length > 0 && best > 0 ? scores.concat({ label: 'result.best', value: best }) : scores);
  const hasNext = isWon && levelAfter(tabletop, play.choice) !== undefined;
  const canDeal = tabletop.deals && !play.choice.daily;
  const again = (
    <Button
      kind={hasNext ? '' : 'main'}
      icon={RESTART}
      label={say(isWon || play.table.seats > 1 ? 'result.again' : 'result.retry')}
      onClick={isWon && canDeal ? () => send('deal') : restart(shell)}
    />
  );
  return (
    <Sheet shell={shell} title={say(own?.title ?? title)} kind="crested" stays>
      <div class="result" id="gist">
        <Crest shell={shell} outcome={outcome} isWon={isWon} />
        {own?.note && <p class="tagline">{say(own.note)}</p>}
        <Gauges shell={shell} gauges={gauges} />
      </div>
      {hasNext ? <Button kind="main" icon={PLAY} label={say('result.next')} onClick={() => send('next')} /> : again}
      <WaysOut shell={shell}>
        {hasNext && again}
        {!isWon && canDeal && <Button icon={SHUFFLE} label={say('menu.deal')} onClick={() => send('deal')} />}
      </WaysOut>
    </Sheet>
  );
}
