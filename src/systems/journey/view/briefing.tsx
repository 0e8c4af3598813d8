// The card before a board: where it is, what it looks like, its seals, and the trials and omens on offer.
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Condition, holds } from '../../../core/effects/condition.ts';
import { phrase } from '../../../core/phrase.ts';
import { PLAY, STAR, TICK } from '../../../player/icons.ts';
import { layoutFor } from '../../../player/layout.ts';
import { Gauges } from '../../../player/screens/bars.tsx';
import { Button, Icon, Picture, Stars } from '../../../player/screens/parts.tsx';
import { tableOf, viewportOf } from '../../../player/world.ts';
import { byId, type Charm, type Named, type Trial } from '../rules/book.ts';
import { factsOf } from '../rules/context.ts';
import { beginning, boostersOnOffer } from '../rules/moves.ts';
import { bonusOf, hasArrived, placeVisited, recordAt, starGoals, stopVisited } from '../rules/queries.ts';
import type { Move, Seen } from '../rules/state.ts';
import { Promises, Stakes } from './gains.tsx';
import { briefingOf, levelOf, nameOfBoard, sceneryOf } from './names.ts';
import { CONTINUE, Emblem, Entry, Panel, Section, Showpiece } from './parts.tsx';
import { type StepOf, useGuide } from './screen-context.ts';
import { sealsHere } from './ui.ts';

const SETTLE_MS = 150;

export const thingsIn = <T extends Named>(things: readonly T[], ids: ReadonlyArray<string | undefined>): T[] =>
  ids.map((id) => byId(things, id)).filter((thing) => thing !== undefined);

/** Hardships that the player cannot decline. */
export const Burdens = ({ sort, charms }: { sort: 'curse' | 'omen'; charms: readonly Charm[] }) => (
  <>
    {charms.map((charm) => (
      <div key={charm.id} class={`entry burden ${sort}`}>
        <Entry sort={sort} of={charm} />
      </div>
    ))}
  </>
);

/** `only` picks some of the stop's seals. */
export function SealList({ only }: { only?: readonly string[] }) {
  const guide = useGuide();
  return (
    <ul class="seals">
      {sealsHere(guide)
        .filter(({ id }) => !only || only.includes(id))
        .map(({ id, goal, isEarned }) => (
          <li key={id} class={isEarned ? 'earned' : ''}>
            <Emblem sort="seal" />
            <span>{guide.goal(goal)}</span>
            {isEarned && <Tick />}
          </li>
        ))}
    </ul>
  );
}

export const Tick = () => (
  <span class="tick" role="img" aria-label={useGuide().say('journey.done')}>
    <Icon path={TICK} />
  </span>
);

const Offer = (props: { id: string; isTaken: boolean; onClick(): void; children: ComponentChildren }) => (
  <button type="button" class="entry" data-offer={props.id} aria-pressed={props.isTaken} onClick={props.onClick}>
    {props.children}
    <span class="box">
      <Icon path={TICK} />
    </span>
  </button>
);

function TrialEntry({ trial }: { trial: Trial }) {
  const { goal } = useGuide();
  return (
    <Entry sort="trial" of={trial} text={trial.text ? undefined : goal(trial.goal)}>
      <span class="tags">
        <Promises effects={trial.reward} />
      </span>
    </Entry>
  );
}

function Outlook() {
  const guide = useGuide();
  const { shell, app } = guide;
  const level = levelOf(guide, guide.kit);
  const { area, shape } = layoutFor(app.size);
  const preview = level?.preview;
  const stop = stopVisited(guide);
  const place = placeVisited(guide);
  const { wins, stars } = recordAt(guide, stop?.id ?? '');
  return (
    <>
      {preview ? (
        <span class={sceneryOf(guide) ? 'preview aside' : 'preview'}>
          <Picture
            shell={shell}
            name={level.id + shape}
            face={() => preview(shell.art, area)}
            width={shape === 'wide' ? 124 : 88}
          />
        </span>
      ) : (
        <Showpiece sort="board" of={stop} />
      )}
      {place && !stop && !briefingOf(guide.state)?.puzzle && (
        <span class="tag">
          {place.picture && <Emblem sort="board" of={place} />}
          {guide.say(place.name)}
        </span>
      )}
      {wins > 0 && !briefingOf(guide.state)?.puzzle && <Stars shell={shell} count={stars} />}
    </>
  );
}

/** What the second and third stars ask for, where content says. After a win, those that were met are ticked. */
export function StarGoals() {
  const guide = useGuide();
  const goals = briefingOf(guide.state)?.puzzle ? [] : (starGoals(guide) ?? []);
  if (goals.length === 0) return null;
  const isMet = (goal: Condition) => guide.state.match !== undefined && holds(goal, factsOf(guide));
  return (
    <ul class="seals">
      {goals.map((goal, index) => (
        <li key={index}>
          <Icon path={STAR} kind={guide.state.match && !isMet(goal) ? 'star' : 'star lit'} />
          <span>{guide.goal(goal)}</span>
          {isMet(goal) && <Tick />}
        </li>
      ))}
    </ul>
  );
}

/** The goals and the moves, read from the gauges of the board that this move would deal. */
function Task({ begin }: { begin: Move }) {
  const { kit, shell, state, app } = useGuide();
  const gauges = useMemo(() => {
    // The gauges of a game with secrets might tell of the deal.
    const tried = app.play && (kit.venue || !kit.rules.view) ? tableOf(app.play).play(begin) : undefined;
    const match = tried?.ok ? (tried.table.view(0) as Seen).match : undefined;
    const all = (match && kit.board.gauges?.(match.board)) ?? [];
    return all.filter(({ value }) => value).map(({ label, face, value }) => ({ label, face, value }));
  }, [JSON.stringify([begin, state.screen])]);
  return gauges.length > 0 ? (
    <div class="task">
      <Gauges shell={shell} gauges={gauges} />
    </div>
  ) : null;
}

/** Tells the rules if the phone has been turned since the last board, so that the next is dealt to fit. */
function useScreenOfNow(): void {
  const { state, shell, app } = useGuide();
  const { width, height } = viewportOf(app);
  const isStale = !state.daily && (width !== state.screen.width || height !== state.screen.height);
  useEffect(() => {
    // Dragging a window's edge passes through many sizes, and each would be logged.
    const timer = isStale && setTimeout(() => shell.send('move', { type: 'resize', width, height }), SETTLE_MS);
    return () => clearTimeout(timer || undefined);
  }, [isStale, width, height]);
}

export function Briefing({ step }: { step: StepOf<'briefing'> }) {
  const guide = useGuide();
  const { book, state, say, play, can, see } = guide;
  const [trial, setTrial] = useState<string>();
  const [omens, setOmens] = useState<string[]>([]);
  const [boosters, setBoosters] = useState<string[]>([]);
  const offered = boostersOnOffer(guide);
  const toggleBooster = (id: string) =>
    setBoosters(offered.filter((each) => (each === id) !== boosters.includes(each)));
  const toggleOmen = (id: string) => setOmens(step.omens.filter((each) => (each === id) !== omens.includes(each)));
  const answer = byId(byId(book.events, step.puzzle?.event)?.choices ?? [], step.puzzle?.choice);
  const stakes = answer?.otherwise?.effects ?? [];
  const puzzleNote = stakes.length > 0 ? 'journey.puzzleAtStake' : 'journey.puzzle';
  const level = levelOf(guide, guide.kit);
  const note = step.puzzle ? puzzleNote : (placeVisited(guide)?.text ?? level?.note);
  const hasSeals = sealsHere(guide).length > 0;
  const bonus = bonusOf(guide, step.imposed ? [step.imposed, ...omens] : omens);
  const begin = (): void => {
    if (hasSeals) see('seals');
    if (step.trials.length > 0) see('trials');
    if (step.omens.length > 0) see('omens');
    play(beginning(trial, omens, boosters));
  };
  useScreenOfNow();
  const label = say(bonus > 0 ? phrase('journey.briefing.playFor', { percent: bonus }) : 'journey.briefing.play');
  return (
    <Panel
      kind="briefing"
      title={say(nameOfBoard(guide, guide.kit))}
      art={<Outlook />}
      foot={<Button kind="main" icon={PLAY} label={label} onClick={begin} />}
      onClose={can(CONTINUE) ? () => play(CONTINUE) : undefined}
    >
      {note && <p class="note">{say(note)}</p>}
      <Stakes effects={stakes} />
      {level?.goal && <p class="note">{say(level.goal)}</p>}
      <Task begin={beginning(undefined, omens, boosters)} />
      {stopVisited(guide)?.onReturn && step.effects.length > 0 && <p class="note">{say('journey.briefing.harder')}</p>}
      <Burdens sort="curse" charms={step.puzzle ? [] : thingsIn(book.curses, state.curses)} />
      <Burdens sort="omen" charms={thingsIn(book.omens, [step.imposed])} />
      <StarGoals />
      {offered.length > 0 && (
        <Section title={say('journey.briefing.boosters')} note={say('journey.briefing.boost')}>
          {thingsIn(book.boons, offered).map((boon) => (
            <Offer
              key={boon.id}
              id={boon.id}
              isTaken={boosters.includes(boon.id)}
              onClick={() => toggleBooster(boon.id)}
            >
              <Entry sort="boon" of={boon} count={state.satchel[boon.id]} />
            </Offer>
          ))}
        </Section>
      )}
      {hasSeals && (
        <Section title={say('journey.systems.seals.name')} dot="seals">
          <SealList />
        </Section>
      )}
      {step.trials.length > 0 && (
        <Section
          title={say('journey.systems.trials.name')}
          dot="trials"
          note={book.curses.length > 0 && hasArrived(guide, 'curses') ? say('journey.briefing.trials') : undefined}
        >
          {thingsIn(book.trials, step.trials).map((each) => (
            <Offer
              key={each.id}
              id={each.id}
              isTaken={trial === each.id}
              onClick={() => setTrial(trial === each.id ? undefined : each.id)}
            >
              <TrialEntry trial={each} />
            </Offer>
          ))}
        </Section>
      )}
      {step.omens.length > 0 && (
        <Section title={say('journey.systems.omens.name')} dot="omens" note={say('journey.briefing.omens')}>
          {thingsIn(book.omens, step.omens).map((omen) => (
            <Offer key={omen.id} id={omen.id} isTaken={omens.includes(omen.id)} onClick={() => toggleOmen(omen.id)}>
              <Entry sort="omen" of={omen}>
                <span class="tag">{say(phrase('journey.bonus', { percent: omen.bonus }))}</span>
              </Entry>
            </Offer>
          ))}
        </Section>
      )}
    </Panel>
  );
}
