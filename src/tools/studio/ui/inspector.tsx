// The stand's right side: the moves of the scene, the events of the move on show, and the state.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Call } from '../../../content/situation.ts';
import { throughJson } from '../../../core/data.ts';
import type { Entry } from '../../../core/log.ts';
import { AUTHORITY, type Outcome } from '../../../core/rules.ts';
import { messageOf } from '../../../core/thrown.ts';
import { typeOf } from '../../presets/expectations.ts';
import type { Stand } from '../probe/stand.ts';
import { CallLine, callText } from './call-line.tsx';
import { director } from './director.ts';
import { moveInWords } from './move-words.ts';
import { Choices, Notice, Section, Tick, WITHIN_LIST } from './parts.tsx';
import { useWatched } from './store.ts';
import { Branch, brief, Tree } from './tree.tsx';

/** So many rows are listed, on each side of the one on show. */
const MOST_ROWS = 150;
const FEW_EVENTS = 4;

const outcomeText = ({ winners, score }: Outcome): string =>
  `The game is over. ${winners.length > 0 ? `Seat ${winners.join(' and ')} won` : 'Nobody won'}${score === undefined ? '' : `, with ${score}`}.`;

/** `after` is how many moves come before it. */
function EntryText({ entry, lead, after }: { entry: Entry<unknown>; lead: Stand; after: number }) {
  const { seats } = lead;
  const who = entry.seat === AUTHORITY ? 'time' : seats > 1 && `seat ${entry.seat}`;
  const text = 'undo' in entry ? 'Undo' : moveInWords(entry.move, lead.tapped(after, entry.seat, entry.move));
  return (
    <>
      {who && <i>{who}</i>}
      <span class="move" title={'undo' in entry ? text : brief(entry.move)}>
        {text}
      </span>
    </>
  );
}

function Moves({ lead }: { lead: Stand }) {
  const { at } = director;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-current=true]')?.scrollIntoView(WITHIN_LIST);
  }, [at]);
  const table = lead.tableAt(at);
  const outcome = table.outcome();
  const legal = Array.from({ length: lead.seats }, (_, seat) =>
    table.moves(seat).map((move) => ({ seat, move })),
  ).flat();
  const first = Math.max(0, at - MOST_ROWS);
  const rows = Array.from({ length: Math.min(lead.scene.length, at + MOST_ROWS) - first + 1 }, (_, row) => first + row);
  return (
    <>
      <Section title="The scene">
        <ol class="list rows" ref={list}>
          {rows.map((row) => (
            <li key={row}>
              <button type="button" aria-current={row === at} onClick={() => director.scrub(row, true)}>
                <span class="figure soft">{row}</span>
                {row === 0 ? (
                  'The opening'
                ) : (
                  <EntryText entry={lead.scene[row - 1].entry} lead={lead} after={row - 1} />
                )}
              </button>
            </li>
          ))}
        </ol>
      </Section>
      <Section title={`Legal now: ${legal.length}`}>
        {outcome && <Notice tone="good">{outcomeText(outcome)}</Notice>}
        <ol class="list rows">
          {legal.slice(0, MOST_ROWS).map((entry, index) => (
            <li key={index}>
              <button type="button" onClick={() => director.play(throughJson(entry))}>
                <EntryText entry={entry} lead={lead} after={at} />
              </button>
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}

function Events({ lead }: { lead: Stand }) {
  const [isAsTold, setAsTold] = useState(false);
  const { at, settings } = director;
  const table = lead.tableAt(at);
  const events = (isAsTold ? table.told(settings.seat) : table.events) as ReadonlyArray<{ id: number; type?: unknown }>;
  return (
    <Section title={at === 0 ? 'Of the opening' : `Of move ${at}`}>
      {table.rules.tell && (
        <Tick isOn={isAsTold} onChange={setAsTold}>
          As seat {settings.seat} is told them
        </Tick>
      )}
      {events.length === 0 && <p class="soft">There are none.</p>}
      <div class="tree">
        {events.map(({ id, ...event }) => (
          <Branch
            key={id}
            name={`${id} ${typeOf(event)}`}
            value={{ ...event, type: undefined }}
            opens={events.length <= FEW_EVENTS}
          />
        ))}
      </div>
    </Section>
  );
}

function State({ lead }: { lead: Stand }) {
  const [call, setCall] = useState<Call>(['rulesState']);
  const shortcuts = [
    { value: 'rulesState', name: 'Whole state' },
    { value: 'view', name: `Seat ${director.settings.seat} sees` },
  ];
  const tryCall = (typed: Call): void => {
    lead.call('readings', typed);
    setCall(typed);
  };
  const reading = () => {
    try {
      return <Tree value={lead.call('readings', call)} />;
    } catch (thrown) {
      return <Notice tone="bad">{messageOf(thrown)}</Notice>;
    }
  };
  return (
    <Section title="Readings">
      <Choices label="Reading" value={callText(call)} choices={shortcuts} onChoose={(name) => setCall([name])} />
      <CallLine label="Another reading, then its values" names={lead.names('readings')} onCall={tryCall} />
      <code class="soft">{callText(call)}</code>
      {reading()}
    </Section>
  );
}

const PANES = { Moves, Events, State };

export function Inspector() {
  const { lead } = useWatched(director);
  const [pane, setPane] = useState<keyof typeof PANES>('Moves');
  const choices = (Object.keys(PANES) as (typeof pane)[]).map((name) => ({ value: name, name }));
  const Pane = PANES[pane];
  return (
    <aside class="side inspector">
      <div class="toolbar">
        <Choices label="Inspector" value={pane} choices={choices} onChoose={setPane} />
      </div>
      {lead && <Pane lead={lead} />}
    </aside>
  );
}
