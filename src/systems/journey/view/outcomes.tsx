// The cards that say what came of something: a board's result, a gift or an event's tale, and the journey's end.

import { phrase } from '../../../core/phrase.ts';
import type { Gauge } from '../../../player/board.ts';
import { CLOSE, PLAY } from '../../../player/icons.ts';
import { Gauges } from '../../../player/screens/bars.tsx';
import { Rays } from '../../../player/screens/crest.tsx';
import { Button, Icon, Stars } from '../../../player/screens/parts.tsx';
import { tableOf } from '../../../player/world.ts';
import { byId } from '../rules/book.ts';
import { progress, starGoals } from '../rules/queries.ts';
import type { Seen } from '../rules/state.ts';
import { SealList, StarGoals, Tick, thingsIn } from './briefing.tsx';
import { AtWork, Gains } from './gains.tsx';
import { Doors, starsWon } from './hud.tsx';
import { CONTINUE, Emblem, Entry, Onwards, Panel, Showpiece } from './parts.tsx';
import { type Guide, type StepOf, useGuide } from './screen-context.ts';

const SCRAPS = 18;

/** Scraps that fall once. Their positions are not random, or they would jump whenever the card is rendered again. */
const Confetti = () => (
  <span class="confetti" aria-hidden="true">
    {Array.from({ length: SCRAPS }, (_, index) => (
      <i key={index} style={`left:${(index * 37) % 100}%;animation-delay:${((index * 7) % SCRAPS) * 0.05}s`} />
    ))}
  </span>
);

/** The game's own verdict. A board that was given up has none. */
const outcomeOf = ({ kit, app: { play } }: Guide) =>
  kit.rules.outcome(play && (tableOf(play).state as Seen).match?.board);

/** On a route, a lost stop can be tried again without a visit to the map. */
function WaysOn({ isWon }: { isWon: boolean }) {
  const { book, state, shell, say } = useGuide();
  const to = state.visit?.at;
  const canRetry = !isWon && book.map.shape === 'route' && state.lives !== 0 && !state.match?.briefing.puzzle;
  if (!canRetry || !to) return <Onwards />;
  const retry = (): void => {
    shell.send('move', CONTINUE);
    shell.send('move', { type: 'go', to });
  };
  return (
    <div class="ways">
      <Onwards kind="" />
      <Button kind="main" icon={PLAY} label={say('journey.onwards.retry')} onClick={retry} />
    </div>
  );
}

export function Result({ step }: { step: StepOf<'result'> }) {
  const guide = useGuide();
  const { book, state, kit, shell, say } = guide;
  const outcome = outcomeOf(guide);
  const told = kit.result?.(state.match?.board, {
    winners: [],
    score: state.match?.facts.score,
    ...outcome,
    stars: step.stars,
  });
  // The kit may count what the board paid, which the gains show already.
  const gauges = told?.gauges?.filter(({ label }) => !book.currencies.some(({ name }) => name === label)) ?? [];
  const trial = byId(book.trials, step.trial?.id);
  // The game's note explains its own stars, which the journey's goals replace.
  const note = step.won && starGoals(guide) && kit.venue ? undefined : outcome && told?.note;
  const art = (
    <>
      {step.won && <Rays />}
      <span class="result">
        <Stars shell={shell} count={step.stars} />
      </span>
      {step.won && <Confetti />}
    </>
  );
  return (
    <Panel
      kind={step.won ? 'verdict won' : 'verdict lost'}
      title={say((outcome && told?.title) || (step.won ? 'result.won' : 'result.lost'))}
      art={art}
      foot={<WaysOn isWon={step.won} />}
      isDocked
    >
      {note && <p class="note">{say(note)}</p>}
      {gauges.length > 0 && <Gauges shell={shell} gauges={gauges} />}
      <Gains gains={step.gains} />
      {step.won && <StarGoals />}
      <SealList only={step.seals} />
      {trial && (
        <div class="entry">
          <Entry sort="trial" of={trial} text={say(step.trial?.met ? 'journey.trial.met' : 'journey.trial.failed')}>
            {step.trial?.met ? (
              <Tick />
            ) : (
              <span class="tick bad">
                <Icon path={CLOSE} />
              </span>
            )}
          </Entry>
        </div>
      )}
      <AtWork />
    </Panel>
  );
}

export function Tale({ step }: { step: StepOf<'tale'> }) {
  const { say } = useGuide();
  const { lucky, text, gains } = step;
  const art = (
    <Showpiece sort={lucky === false ? 'event' : 'gift'} of={step} shines={lucky !== false && gains.length > 0} />
  );
  return (
    <Panel kind={lucky === false ? 'tale lost' : 'tale'} title={say(step.name)} art={art} foot={<Onwards />}>
      {lucky !== undefined && (
        <p class={lucky ? 'luck' : 'luck bad'}>{say(lucky ? 'journey.tale.lucky' : 'journey.tale.unlucky')}</p>
      )}
      {(text || gains.length === 0) && <p class="story">{say(text ?? 'journey.tale.nothing')}</p>}
      <Gains gains={gains} />
      <AtWork />
    </Panel>
  );
}

export function End({ step }: { step: StepOf<'end'> }) {
  const guide = useGuide();
  const { book, state, shell, say } = guide;
  const wins = progress(guide, { fact: 'journeyWins', atLeast: Infinity }).have;
  const gauges: Gauge[] = [{ label: 'journey.end.wins', value: wins }];
  if (book.map.shape === 'route') gauges.push({ label: 'journey.end.stars', value: starsWon(guide) });
  else {
    const { seasons } = book.map;
    const have = seasons.findIndex(({ id }) => id === state.season) + Number(step.won);
    gauges.push({
      label: 'journey.end.seasons',
      value: say(phrase('journey.progress', { have, need: seasons.length })),
    });
  }
  const ending = step.won ? 'won' : 'lost';
  const finale = step.won ? book.ending : undefined;
  const art = (
    <>
      <Showpiece sort={step.won ? 'deed' : 'map'} of={finale} shines={step.won} />
      {step.won && <Confetti />}
    </>
  );
  return (
    <Panel kind={`ending ${ending}`} title={say(finale?.name ?? `journey.end.${ending}`)} art={art} foot={<Onwards />}>
      {finale?.text && <p class="story">{say(finale.text)}</p>}
      <p class="note">{say('journey.end.kept')}</p>
      <Gauges shell={shell} gauges={gauges} />
      <div class="haul">
        {thingsIn(book.relics, state.relics).map((relic) => (
          <span key={relic.id} class="tag">
            <Emblem sort="relic" of={relic} />
            <small>{say(relic.name)}</small>
          </span>
        ))}
      </div>
      <Doors />
    </Panel>
  );
}
