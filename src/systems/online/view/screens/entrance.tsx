// The way in: a name, and then hosting, joining or going back to a game. Also the screens of a guest who is on the way.
import { own } from '../../../../core/data.ts';
import { phrase } from '../../../../core/phrase.ts';
import { CLOSE, PLAY } from '../../../../player/icons.ts';
import { Button } from '../../../../player/screens/parts.tsx';
import type { Shell } from '../../../../player/screens/shell.ts';
import { LONGEST_NAME, type Terms } from '../../rules/protocol.ts';
import type { Online } from '../online.ts';
import type { Session } from '../session.ts';
import type { Visit } from '../visits.ts';
import { Carried, Entry, Frame, LEAVE, Notice, type OnlineProps, PEOPLE, Waiting } from './parts.tsx';
import { connectionOf } from './status.tsx';

const MOST_RETURNS = 3;

export function NameField({ shell, online, onDone }: { shell: Shell; online: Online; onDone?(): void }) {
  return (
    <label class="online-name">
      {shell.say('online.name')}
      <input
        class="online-field"
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        spellcheck={false}
        value={online.name}
        onInput={(event) => online.rename(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && onDone?.()}
      />
    </label>
  );
}

/** The action that forgets a visit, by its token. */
export const FORGET = 'online.forget';

function Return({ shell: { say, send }, online, visit }: OnlineProps & { visit: Visit }) {
  const { party, hostName } = visit;
  const whose = party
    ? 'online.back.own'
    : hostName
      ? phrase('online.back.named', { name: hostName })
      : 'online.back.any';
  const question = {
    title: 'online.back.forget',
    text: party ? 'online.back.endsOwn' : 'online.back.endsSeat',
    actions: [{ name: FORGET, payload: visit.token }],
  };
  return (
    <div class="online-entry online-return">
      <Button icon={PLAY} label={say(whose)} onClick={() => online.resume(visit, online.code)} />
      <Button kind="round" icon={CLOSE} label={say('online.back.forget')} onClick={() => send('ask', question)} />
    </div>
  );
}

const JoinEntry = ({ shell, online }: OnlineProps) => (
  <>
    <Entry
      shell={shell}
      label={online.context.network ? 'online.codeOrInvite' : 'online.invite.code'}
      action="online.join"
      disabled={online.isAnswering}
      initial={online.typed}
      onEnter={(text) => {
        online.typed = text;
        online.join(text);
      }}
    />
    <Notice shell={shell} text={online.notice} />
  </>
);

/** For someone who is about to wait for a host, and is that host. */
const OwnParty = ({ shell: { say }, online, visit }: OnlineProps & { visit: Visit }) => (
  <>
    <p class="online-own">{say('online.own.about')}</p>
    <Button kind="main" icon={PLAY} label={say('online.back.own')} onClick={() => online.resumeOwn(visit)} />
  </>
);

export function Entrance(props: OnlineProps & { terms(): Terms }) {
  const { shell, online } = props;
  const { say } = shell;
  const { visits, network } = online.context;
  const cover = own(shell.data.pictures, shell.data.cover ?? '');
  const isInvited = online.code !== '';
  const ownParty = online.ownParty();
  const returns = online.visitsEdition > 0 ? visits.all() : [];
  return (
    <Frame shell={shell} title="online.title">
      <div class="online-column">
        {cover && <img class="online-cover" src={cover} alt="" />}
        {ownParty && (
          <section class="online-panel">
            <OwnParty {...props} visit={ownParty} />
          </section>
        )}
        <section class="online-panel">
          <NameField shell={shell} online={online} onDone={() => isInvited && online.join(online.code)} />
          {isInvited ? (
            <Button
              kind={ownParty ? '' : 'main'}
              icon={ownParty ? PEOPLE : PLAY}
              label={say(ownParty ? 'online.own.join' : 'online.accept')}
              disabled={online.isAnswering}
              onClick={() => online.join(online.code)}
            />
          ) : (
            <Button kind="main" icon={PEOPLE} label={say('online.host')} onClick={() => online.host(props.terms())} />
          )}
          {isInvited && <Notice shell={shell} text={online.notice} />}
          {returns
            .filter(({ party, code }) => !isInvited || (!party && !code))
            .slice(0, MOST_RETURNS)
            .map((visit) => (
              <Return key={visit.token} {...props} visit={visit} />
            ))}
        </section>
        {isInvited ? (
          <Button label={say('online.otherwise')} onClick={() => online.open()} />
        ) : (
          <section class="online-panel">
            <h2>{say('online.joinTitle')}</h2>
            <p>{say(network ? 'online.joinHow' : 'online.joinNearby')}</p>
            <JoinEntry {...props} />
          </section>
        )}
      </div>
    </Frame>
  );
}

function Arrival({ session, ...props }: OnlineProps & { session: Session }) {
  const { shell } = props;
  const { guest, reply } = session;
  if (reply) {
    return (
      <>
        <h2>{shell.say('online.reply.title')}</h2>
        <p>{shell.say('online.reply.how')}</p>
        <Carried shell={shell} label="online.reply.code" text={reply.code} />
        <Waiting shell={shell} text="online.reply.waiting" />
      </>
    );
  }
  if (guest && guest.link.state !== 'closed') {
    const ownParty = guest.link.problem && props.online.ownParty();
    return ownParty ? <OwnParty {...props} visit={ownParty} /> : <Waiting shell={shell} text={connectionOf(session)} />;
  }
  return (
    <>
      <h2>{shell.say('online.lost.title')}</h2>
      <p>{shell.say('online.lost.how')}</p>
      <JoinEntry {...props} />
    </>
  );
}

/** For a guest who has not reached the host yet, or cannot without a new invite. */
export const OnTheWay = (props: OnlineProps & { session: Session }) => (
  <Frame shell={props.shell} title="online.title">
    <div class="online-column">
      <section class="online-panel">
        <Arrival {...props} />
      </section>
      <Button icon={LEAVE} label={props.shell.say('online.leave.guest')} onClick={() => props.online.leave()} />
    </div>
  </Frame>
);
