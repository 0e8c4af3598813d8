// The sheets of online play. They stand in for the shell's menu and result, since nobody can restart a party alone.
import { useState } from 'preact/hooks';
import { type Phrase, phrase } from '../../../../core/phrase.ts';
import type { Outcome } from '../../../../core/rules.ts';
import { HELP, HOME, MENU, PLAY, SETTINGS } from '../../../../player/icons.ts';
import { helpOf } from '../../../../player/progress.ts';
import { Gauges } from '../../../../player/screens/bars.tsx';
import { Crest } from '../../../../player/screens/crest.tsx';
import { Button, Sheet } from '../../../../player/screens/parts.tsx';
import { isHere } from '../../rules/host.ts';
import type { Invite, Problem } from '../../rules/link.ts';
import { type Person, SPECTATOR } from '../../rules/protocol.ts';
import { nameOf, personAt } from '../names.ts';
import { problemPhrase } from '../online.ts';
import { ChatButton } from './chat.tsx';
import { NameField } from './entrance.tsx';
import { invite, KeepHosting, ReadyButton, RoomCode } from './lobby.tsx';
import {
  Carried,
  Entry,
  INVITE,
  LEAVE,
  linkTo,
  Notice,
  type OnlineProps,
  openPanel,
  PEOPLE,
  Waiting,
} from './parts.tsx';
import { type PartyProps, People } from './people.tsx';
import { troubleOf } from './status.tsx';

const PAUSE = 'M8 5v14M16 5v14';

function PauseButton({ shell, session, told }: PartyProps) {
  const host = session.hosting?.host;
  if (!host?.party.isUnderWay || told.lobby.isPaused) return null;
  const pause = (): void => {
    host.pause(true);
    shell.send('back');
  };
  return <Button icon={PAUSE} label={shell.say('online.pause.do')} onClick={pause} />;
}

export function Paused(props: PartyProps) {
  const { shell, session, told } = props;
  const { say } = shell;
  const host = session.hosting?.host;
  const hosting = told.lobby.people.find(({ id }) => id === told.lobby.host);
  return (
    <Sheet shell={shell} title={say('online.pause.title')} stays>
      <p id="gist">
        {say(host || !hosting ? 'online.pause.own' : phrase('online.pause.by', { name: nameOf(hosting) }))}
      </p>
      <Notice shell={shell} text={troubleOf(session)} />
      {host && <Button kind="main" icon={PLAY} label={say('online.pause.undo')} onClick={() => host.pause(false)} />}
      <ChatButton {...props} kind="" />
      <Button icon={MENU} label={say('menu.title')} onClick={() => openPanel(props, 'menu')} />
    </Sheet>
  );
}

export function Menu(props: PartyProps) {
  const { shell, state, session } = props;
  const { say, send } = shell;
  const { code } = session.visit;
  return (
    <Sheet shell={shell} title={say('online.title')}>
      <Notice shell={shell} text={troubleOf(session)} />
      <KeepHosting {...props} />
      <Button kind="main" icon={PLAY} label={say('online.resume')} onClick={() => send('back')} />
      <PauseButton {...props} />
      {session.hosting && session.hosting.room?.state !== 'open' && (
        <Button icon={INVITE} label={say('online.invite.title')} onClick={() => invite(props)} />
      )}
      <div class="row">
        {helpOf(shell.tabletop, state.profile) && (
          <Button icon={HELP} label={say('help.title')} onClick={() => send('sheet', 'help')} />
        )}
        <Button icon={SETTINGS} label={say('settings.title')} onClick={() => send('sheet', 'settings')} />
      </div>
      <Button icon={LEAVE} label={say('online.leave.title')} onClick={() => openPanel(props, 'leave')} />
      <People {...props} />
      {code && <RoomCode shell={shell} code={code} />}
    </Sheet>
  );
}

export function Leave({ shell, online }: OnlineProps) {
  const { say, send } = shell;
  const host = online.session?.hosting?.host;
  const isUnderWay = host?.party.isUnderWay;
  return (
    <Sheet shell={shell} title={say('online.leave.title')}>
      <p>{say(host ? 'online.leave.hostAbout' : 'online.leave.guestAbout')}</p>
      <Button kind="main" label={say('online.leave.stay')} onClick={() => send('back')} />
      <Button icon={HOME} label={say('online.leave.later')} onClick={() => send('screen', 'title')} />
      {isUnderWay && <Button icon={PEOPLE} label={say('online.leave.toLobby')} onClick={() => host.stop()} />}
      <Button
        kind="danger"
        label={say(host ? 'online.leave.host' : 'online.leave.guest')}
        onClick={() => online.leave()}
      />
    </Sheet>
  );
}

function Exchange({ shell, offered }: Pick<PartyProps, 'shell'> & { offered: Invite }) {
  const [answer, setAnswer] = useState<Problem | 'taken'>();
  return (
    <>
      <p class="online-step">{shell.say('online.invite.first')}</p>
      <Carried shell={shell} label="online.invite.code" text={linkTo('invite', offered.code)} />
      <p class="online-step">{shell.say('online.invite.second')}</p>
      <Entry
        shell={shell}
        label="online.reply.code"
        action="online.invite.connect"
        onEnter={(text) => setAnswer(offered.accept(text) ?? 'taken')}
      />
      {answer === 'taken' ? (
        <Waiting shell={shell} text={offered.link.problem ? 'online.invite.slow' : 'online.status.connecting'} />
      ) : (
        <Notice shell={shell} text={answer && problemPhrase(answer)} />
      )}
    </>
  );
}

export function InviteSheet({ shell, session: { hosting } }: PartyProps) {
  const { say, send } = shell;
  const offered = hosting?.invite;
  return (
    <Sheet shell={shell} title={say('online.invite.title')}>
      {typeof offered === 'object' ? (
        <Exchange key={offered.code} shell={shell} offered={offered} />
      ) : offered === 'making' ? (
        <Waiting shell={shell} text="online.invite.making" />
      ) : (
        <>
          {offered ? (
            <Notice shell={shell} text={problemPhrase(offered)} />
          ) : (
            <p role="status">{say('online.invite.done')}</p>
          )}
          <Button kind="main" label={say('online.done')} onClick={() => send('back')} />
          <Button icon={INVITE} label={say('online.invite.another')} onClick={() => hosting?.makeInvite()} />
        </>
      )}
    </Sheet>
  );
}

export function PersonSheet({ shell, online, session, told, person }: PartyProps & { person: Person }) {
  const { say, send } = shell;
  const { guest, hosting } = session;
  const then = (act: () => void) => (): void => {
    act();
    send('back');
  };
  if (person.id === told.you) {
    const rename = then(() => guest?.ask({ type: 'name', name: online.name }));
    const mayStand = !told.isPlaying && online.context.online.spectators && told.lobby.seats.includes(person.id);
    return (
      <Sheet shell={shell} title={say(nameOf(person))}>
        <NameField shell={shell} online={online} onDone={rename} />
        <Button kind="main" label={say('online.done')} onClick={rename} />
        {mayStand && (
          <Button label={say('online.stand')} onClick={then(() => guest?.ask({ type: 'sit', seat: SPECTATOR }))} />
        )}
      </Sheet>
    );
  }
  return (
    <Sheet shell={shell} title={say(nameOf(person))}>
      <p>{say('online.handOverAbout')}</p>
      <Button
        label={say('online.handOver')}
        disabled={!isHere(person.presence)}
        onClick={then(() => hosting?.host.handOver(person.id))}
      />
      <Button kind="danger" label={say('online.remove')} onClick={then(() => hosting?.host.remove(person.id))} />
    </Sheet>
  );
}

function verdictOf({ told: { lobby, you } }: PartyProps, { winners }: Outcome): Phrase {
  if (winners.length === 0) return 'result.drawn';
  if (winners.includes(lobby.seats.indexOf(you))) return 'result.won';
  const winner = personAt(lobby, winners[0]);
  return phrase('online.winner', { name: winner ? nameOf(winner) : phrase('online.bot') });
}

export function Result(props: PartyProps) {
  const { shell, state, session, told } = props;
  const { say } = shell;
  const outcome = state.play?.table.outcome();
  if (!state.play || !outcome) return null;
  const {
    title = verdictOf(props, outcome),
    note,
    gauges = [],
  } = shell.tabletop.result?.(state.play.view, outcome) ?? {};
  const host = session.hosting?.host;
  return (
    <Sheet shell={shell} title={say(title)} kind="crested" stays>
      <div class="result">
        <Crest shell={shell} outcome={outcome} isWon={outcome.winners.includes(told.lobby.seats.indexOf(told.you))} />
        {note && <p class="tagline">{say(note)}</p>}
        <Gauges shell={shell} gauges={gauges} />
      </div>
      <Notice shell={shell} text={troubleOf(session)} />
      <People {...props} />
      <KeepHosting {...props} />
      <ReadyButton {...props} label="online.rematch" />
      <ChatButton {...props} kind="" />
      <div class="row">
        {host && <Button icon={PEOPLE} label={say('online.toLobby')} onClick={() => host.stop()} />}
        <Button icon={LEAVE} label={say('online.leave.title')} onClick={() => openPanel(props, 'leave')} />
      </div>
    </Sheet>
  );
}
