// Who is in the party: a row for each seat, and one for each spectator.
import type { ComponentChildren } from 'preact';
import { type Phrase, phrase } from '../../../../core/phrase.ts';
import type { Seat } from '../../../../core/rules.ts';
import { CLOSE, TICK } from '../../../../player/icons.ts';
import { Button, FacePicture, Icon } from '../../../../player/screens/parts.tsx';
import type { Shell } from '../../../../player/screens/shell.ts';
import { isHere } from '../../rules/host.ts';
import type { Person, Update } from '../../rules/protocol.ts';
import { nameOf, personAt } from '../names.ts';
import type { Session } from '../session.ts';
import { type OnlineProps, openPanel } from './parts.tsx';
import { presenceOf } from './status.tsx';

const MORE = 'M5 12h.1M12 12h.1M19 12h.1';
const EYE = 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 15a3 3 0 100-6 3 3 0 000 6z';

/** For the screens of a page that has heard from its host. */
export interface PartyProps extends OnlineProps {
  session: Session;
  told: Update;
}

interface RowProps {
  shell: Shell;
  seat?: Seat;
  kind: string;
  name: Phrase;
  note?: Phrase;
  children?: ComponentChildren;
}

function Row({ shell, seat, kind, name, note, children }: RowProps) {
  const face = seat === undefined ? undefined : shell.tabletop.seat?.(seat).face;
  return (
    <li class={`online-person ${kind}`}>
      <span class="online-face" aria-hidden="true">
        {face ? (
          <FacePicture shell={shell} name={face} size={40} />
        ) : seat === undefined ? (
          <Icon path={EYE} />
        ) : (
          seat + 1
        )}
      </span>
      <span class="online-who">
        <bdi>{shell.say(name)}</bdi>
        {note && <small>{shell.say(note)}</small>}
      </span>
      {children}
    </li>
  );
}

function PersonRow({ person, seat, ...props }: PartyProps & { person: Person; seat?: Seat }) {
  const { shell, session, told } = props;
  const name = nameOf(person);
  const isOwn = person.id === told.you;
  return (
    <Row
      shell={shell}
      seat={seat}
      kind={isHere(person.presence) ? 'here' : 'away'}
      name={isOwn ? phrase('online.you', { name }) : name}
      note={presenceOf(person, told.lobby)}
    >
      {person.ready && seat !== undefined && (
        <span class="online-ready" role="img" aria-label={shell.say('online.ready')}>
          <Icon path={TICK} />
          <span>{shell.say('online.ready')}</span>
        </span>
      )}
      {(isOwn || session.hosting) && (
        <Button
          kind="round"
          icon={MORE}
          label={shell.say(phrase('online.about', { name }))}
          onClick={() => openPanel(props, person.id)}
        />
      )}
    </Row>
  );
}

function SeatRow({ seat, ...props }: PartyProps & { seat: Seat }) {
  const { shell, session, told } = props;
  const { say } = shell;
  const person = personAt(told.lobby, seat);
  if (person) return <PersonRow {...props} person={person} seat={seat} />;
  const host = told.isPlaying ? undefined : session.hosting?.host;
  if (told.lobby.seats[seat] === 'bot') {
    const name = shell.tabletop.seat?.(seat).name;
    return (
      <Row
        shell={shell}
        seat={seat}
        kind="bot"
        name={name ?? 'online.bot'}
        note={name && !told.sight ? 'online.bot' : undefined}
      >
        {host && (
          <Button kind="round" icon={CLOSE} label={say('online.removeBot')} onClick={() => host.fill(seat, 'open')} />
        )}
      </Row>
    );
  }
  return (
    <Row shell={shell} seat={seat} kind="open" name="online.open">
      <Button label={say('online.sit')} onClick={() => session.guest?.ask({ type: 'sit', seat })} />
      {host && <Button label={say('online.addBot')} onClick={() => host.fill(seat, 'bot')} />}
    </Row>
  );
}

export function People(props: PartyProps) {
  const { people, seats } = props.told.lobby;
  const spectators = people.filter(({ id }) => !seats.includes(id));
  const { say } = props.shell;
  return (
    <>
      <ul class="online-people" aria-label={say('online.seats')}>
        {seats.map((_, seat) => (
          <SeatRow key={seat} {...props} seat={seat} />
        ))}
      </ul>
      {spectators.length > 0 && (
        <>
          <h2 class="online-heading">{say('online.spectators')}</h2>
          <ul class="online-people" aria-label={say('online.spectators')}>
            {spectators.map((person) => (
              <PersonRow key={person.id} {...props} person={person} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}
