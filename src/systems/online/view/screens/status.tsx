// The state of each connection, in plain words.
import { type Phrase, phrase } from '../../../../core/phrase.ts';
import type { Play } from '../../../../player/state.ts';
import { isHere } from '../../rules/host.ts';
import { type ChatLine, type Lobby, type Person, SPECTATOR, tidyText } from '../../rules/protocol.ts';
import { nameOf } from '../names.ts';
import { problemPhrase } from '../online.ts';
import type { Session } from '../session.ts';
import type { OnlineProps } from './parts.tsx';

/** A player is warned when a deadline is as near as this. */
const WARNING_SECONDS = 10;
/** As much of a line of chat as fits in the bar. */
const LONGEST_PREVIEW = 32;

/** Why this page's guest is not connected. */
export function connectionOf({ guest }: Session): Phrase {
  const problem = guest?.link.problem;
  if (problem === 'no-host' || problem === 'no-room') return 'online.status.noHost';
  if (problem === 'no-relay') return 'online.status.noRelay';
  if (problem === 'full') return problemPhrase(problem);
  return guest?.state ? 'online.status.reconnecting' : 'online.status.connecting';
}

export function presenceOf({ id, presence }: Person, { host }: Lobby): Phrase {
  return id === host && isHere(presence) ? 'online.presence.host' : `online.presence.${presence}`;
}

/** What is amiss for the whole party, or for this page, if anything is. */
export function troubleOf(session: Session): Phrase | undefined {
  const { guest, hosting, isUnsaved } = session;
  const lobby = guest?.state?.lobby;
  const heir = lobby?.people.find(({ id }) => id === lobby.heir);
  if (heir) return phrase('online.status.handing', { name: nameOf(heir) });
  if (!guest?.isConnected) return connectionOf(session);
  const room = hosting?.room;
  const isMissed = !guest.state?.isPlaying || lobby?.people.some(({ presence }) => !isHere(presence));
  if (room?.problem && isMissed)
    return room.problem === 'no-relay' ? 'online.status.noRelay' : problemPhrase(room.problem);
  return isUnsaved ? 'online.status.unsaved' : undefined;
}

function absenceIn({ people, seats }: Lobby): Phrase | undefined {
  const absent = people.filter(({ id, presence }) => seats.includes(id) && !isHere(presence));
  const first = absent.find(({ presence }) => presence === 'away') ?? absent[0];
  return (
    first && phrase(first.presence === 'away' ? 'online.status.away' : 'online.status.standIn', { name: nameOf(first) })
  );
}

function hurryIn({ deadline, table }: Play, ms: number): Phrase | undefined {
  const count = Math.ceil((deadline?.left ?? Infinity) / 1000);
  const isNear = count <= Math.min(WARNING_SECONDS, ms / 2000);
  return isNear && table.moves().length > 0 ? phrase('online.status.hurry', { count }) : undefined;
}

function previewOf(line: ChatLine): Phrase {
  const text = tidyText(line.text, LONGEST_PREVIEW);
  return phrase('online.chat.said', { name: nameOf(line), text: text === line.text ? text : `${text}…` });
}

/** A line in the bar, where it hides nothing of the board. A board with no overlay is also told whose move it is. */
export function Status({ shell, state: { play }, online: { session } }: OnlineProps) {
  const told = session?.guest?.state;
  if (!play || !session || !told) return null;
  const trouble = troubleOf(session) ?? hurryIn(play, told.countdown?.ms ?? 0);
  const isOwn = play.table.moves().length > 0;
  const isTurnShown = shell.tabletop.board.Overlay || play.table.outcome();
  const turn = isTurnShown ? undefined : isOwn ? 'online.status.own' : 'online.status.others';
  const said = session.chat.preview && previewOf(session.chat.preview);
  const text = trouble ?? said ?? absenceIn(told.lobby) ?? (play.seat === SPECTATOR ? 'online.status.watching' : turn);
  const kind = trouble ? 'urgent' : text === turn && isOwn ? 'own' : '';
  return (
    <div class={text ? 'online-status shown' : 'online-status'} role="status">
      {text && <p class={kind}>{shell.say(text)}</p>}
    </div>
  );
}
