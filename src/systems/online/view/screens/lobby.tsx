// The lobby: how to get in, who sits where, what is to be played, and the start.
import { useMemo } from 'preact/hooks';
import { type Phrase, phrase } from '../../../../core/phrase.ts';
import { PLAY, TICK } from '../../../../player/icons.ts';
import { Button, Choices, Icon } from '../../../../player/screens/parts.tsx';
import type { Option } from '../../../../player/tabletop.ts';
import { isHere, isReadyToStart } from '../../rules/host.ts';
import type { Update } from '../../rules/protocol.ts';
import { optionsFor, TIME_LIMIT, valuesIn, withValue } from '../lobby-options.ts';
import { nameOf } from '../names.ts';
import { ChatButton } from './chat.tsx';
import { Carried, Frame, INVITE, linkTo, Notice, openPanel, Waiting } from './parts.tsx';
import { type PartyProps, People } from './people.tsx';
import { troubleOf } from './status.tsx';

export function invite(props: PartyProps): void {
  props.session.hosting?.makeInvite();
  openPanel(props, 'invite');
}

export function RoomCode({ shell, code }: Pick<PartyProps, 'shell'> & { code: string }) {
  return (
    <p class="online-room">
      {shell.say('online.room')}
      <strong>{code}</strong>
    </p>
  );
}

function WayIn(props: PartyProps) {
  const { shell, session } = props;
  const { say } = shell;
  const { hosting, visit } = session;
  const isOpening = hosting?.room !== undefined && !visit.code && !hosting.room.problem;
  if (!hosting && !visit.code) return null;
  return (
    <section class="online-panel online-way">
      {visit.code ? (
        <>
          <RoomCode shell={shell} code={visit.code} />
          <Carried shell={shell} label="online.link" text={linkTo('room', visit.code)} />
        </>
      ) : isOpening ? (
        <Waiting shell={shell} text="online.status.opening" />
      ) : (
        <>
          <Icon path={INVITE} kind="online-sign" />
          <p>{say('online.invite.nearby')}</p>
        </>
      )}
      {hosting && !isOpening && hosting.room?.state !== 'open' && (
        <Button icon={INVITE} label={say('online.invite.title')} onClick={() => invite(props)} />
      )}
    </section>
  );
}

function Options({ shell, session, told, options }: PartyProps & { options: Option[] }) {
  const { terms } = told.lobby;
  if (told.isPlaying) return null;
  const values = valuesIn(terms);
  const host = session.hosting?.host;
  if (host) {
    const choose = ({ id, value }: { id: string; value: string }) => host.choose(withValue(terms, id, value));
    return <Choices shell={shell} options={options} values={values} action={choose} />;
  }
  return (
    <div>
      {options.map(({ id, name, values: offered }) => (
        <p key={id} class="online-term">
          {shell.say(name)}
          <strong>{shell.say(offered.find((value) => value.id === values[id])?.name ?? { text: '' })}</strong>
        </p>
      ))}
    </div>
  );
}

function hintOf({ lobby, you, isPlaying }: Update): Phrase {
  const { people, seats, host } = lobby;
  const awaited = people.filter(
    ({ id, ready, presence }) => id !== host && seats.includes(id) && !(ready && isHere(presence)),
  );
  if (isPlaying) return 'online.hint.unseen';
  if (awaited.some(({ id }) => id === you)) return 'online.hint.sayReady';
  if (awaited.length > 0) return phrase('online.hint.waiting', { name: nameOf(awaited[0]), count: awaited.length });
  if (you !== host) return 'online.hint.host';
  return seats.includes('open') ? 'online.hint.bots' : 'online.hint.all';
}

/** One button that stays in its place, so that the keyboard's focus does too. */
export function ReadyButton({ shell, session, told, label }: PartyProps & { label: Phrase }) {
  if (!told.lobby.seats.includes(told.you)) return null;
  const isReady = told.lobby.people.some(({ id, ready }) => id === told.you && ready);
  return (
    <Button
      kind={isReady ? '' : 'main'}
      icon={isReady ? undefined : TICK}
      label={shell.say(isReady ? 'online.notReady' : label)}
      onClick={() => session.guest?.ask({ type: 'ready', ready: !isReady })}
    />
  );
}

export function KeepHosting({ shell, session: { hosting }, told: { lobby } }: PartyProps) {
  const isStuck = lobby.people.some(({ id, presence }) => id === lobby.heir && !isHere(presence));
  return hosting && isStuck ? (
    <Button label={shell.say('online.keepHosting')} onClick={() => hosting.keepHosting()} />
  ) : null;
}

function Foot(props: PartyProps) {
  const { shell, session, told } = props;
  const host = session.hosting?.host;
  return (
    <>
      <p role="status">{shell.say(hintOf(told))}</p>
      {host && !told.isPlaying && (
        <Button
          kind="main"
          icon={PLAY}
          label={shell.say('online.start')}
          disabled={!isReadyToStart(told.lobby)}
          onClick={() => host.start()}
        />
      )}
      {host && told.isPlaying && <Button label={shell.say('online.toLobby')} onClick={() => host.stop()} />}
      {!host && <ReadyButton {...props} label="online.amReady" />}
    </>
  );
}

export function LobbyScreen(props: PartyProps) {
  const { shell, session, told } = props;
  const options = useMemo(() => optionsFor(shell.tabletop, told.lobby.terms), [JSON.stringify(told.lobby.terms)]);
  return (
    <Frame shell={shell} title="online.lobby" corner={<ChatButton {...props} />} foot={<Foot {...props} />}>
      <Notice shell={shell} text={troubleOf(session)} />
      <div class="online-columns">
        <WayIn {...props} />
        <section class="online-panel">
          <Options {...props} options={options} />
          <People {...props} />
          {shell.tabletop.rules.deadline && <Options {...props} options={[TIME_LIMIT]} />}
          <KeepHosting {...props} />
        </section>
      </div>
    </Frame>
  );
}
