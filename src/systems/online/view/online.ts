// What the screens of online play show and do: which party this page is in, if any, and how it came to leave the last.
import { type Phrase, phrase } from '../../../core/phrase.ts';
import { answerInvite } from '../links/invite.ts';
import { parseRoomCode } from '../links/room-code.ts';
import type { Refused } from '../rules/guest.ts';
import type { Problem } from '../rules/link.ts';
import { Party } from '../rules/party.ts';
import { PROTOCOL, type Terms, tidyName } from '../rules/protocol.ts';
import type { Context } from './context.ts';
import { Session } from './session.ts';
import type { Visit } from './visits.ts';

/** What the menu's sheet is showing. A number is a person's id. */
export type Panel = 'menu' | 'chat' | 'invite' | 'leave' | number;

/** On a first try, these are more likely a mistake than a passing fault. */
const DISCOURAGING: readonly Problem[] = ['no-room', 'no-relay', 'full'];

export const problemPhrase = (problem: Problem): Phrase => `online.problem.${problem}`;

/** A code on its own, or the one in a link. */
export const codeIn = (text: string): string => /[#&](?:room|invite)=([\w-]*)/.exec(text)?.[1] ?? text;

export class Online {
  /** Whether its screens are the ones on show. */
  isOpen = false;
  session?: Session;
  /** What went wrong, to be shown where a code is entered. */
  notice?: Phrase;
  panel: Panel = 'menu';
  /** The person's name, as it was typed. */
  name: string;
  /** The code in the link that was followed here, until it has been used. */
  code = '';
  isAnswering = false;
  /** What was last entered as a code, so that a mistake in it can be mended. */
  typed = '';
  /** Counts changes to the list of visits. It is 0 until they can be read. */
  visitsEdition = 0;

  private isFirstTry = false;

  constructor(readonly context: Context) {
    this.name = context.visits.name;
  }

  /** The stored visits are up to date. */
  onRecovered(linkedCode: string | undefined): void {
    this.visitsEdition++;
    if (!this.session) this.arrive(linkedCode);
  }

  /** A reload carries straight on. Someone who has followed a link is first asked for their name. */
  arrive(code: string | undefined): void {
    const visit = this.session?.visit ?? this.context.visits.current();
    const room = code && parseRoomCode(code);
    const link = this.session?.guest?.link;
    if (link && link.state !== 'closed') return;
    if (visit && (!room || room === visit.code)) this.resume(visit, code);
    else if (code) {
      this.end();
      this.open(code);
    }
  }

  open(code = ''): void {
    this.isOpen = true;
    this.code = code;
    this.notice = undefined;
  }

  rename(name: string): void {
    this.name = name;
    this.context.visits.name = name;
  }

  host(terms: Terms): void {
    const session = this.begin({ token: this.context.secret() });
    session.host(Party.found(this.context.game, terms, session.visit.token, this.name), undefined);
  }

  /** `code` is that of a link which has been followed here. */
  resume(visit: Visit, code = ''): void {
    this.open();
    const party = visit.party ? Party.resume(this.context.game, visit.party) : undefined;
    if (party) this.begin(visit).host(party, visit.key);
    else if (visit.party) this.notice = 'online.changed';
    else if (visit.code) this.begin(visit).join(visit.code);
    else {
      this.begin(visit);
      if (code) this.join(code);
    }
  }

  /** The party that this browser hosts, if it is the one that a link has led to or that this page is waiting for. */
  ownParty(): Visit | undefined {
    return this.context.visits.hostedIn(this.session?.visit.code ?? parseRoomCode(this.code));
  }

  /** Stops waiting for a host who is this very person, and takes up their party. */
  resumeOwn(visit: Visit): void {
    this.leave();
    this.resume(visit);
  }

  /** By a room's code, an invite, or a link that holds either. The code of one's own room is first pointed out. */
  join(text: string): void {
    const room = parseRoomCode(codeIn(text));
    if (!room) this.answer(codeIn(text));
    else if (!this.session && text !== this.code && this.context.visits.hostedIn(room)) this.open(room);
    else if (this.context.network) this.enterRoom(room);
    else this.notice = 'online.noRelay';
  }

  leave(): void {
    this.session?.leave();
    this.end();
  }

  forget(visit: Visit): void {
    this.context.visits.forget(visit);
    this.visitsEdition++;
  }

  /** Goes back to the rest of the game. A seat, or a party, is kept to come back to. */
  close(): void {
    this.end();
    this.isOpen = false;
  }

  tick(): void {
    const { session } = this;
    if (!session) return;
    session.tick();
    const { guest, visit } = session;
    const { state, problem = 'no-route' } = guest?.link ?? {};
    if (guest?.state) this.code = this.typed = '';
    if (session.isReplaced) this.stepAside();
    else if (guest?.refused?.reason === 'elsewhere' && !guest.state && visit.code) {
      // This browser is in the room already, so a second tab is a second player.
      this.begin({ token: this.context.secret() }).join(visit.code);
    } else if (guest?.refused) this.takeRefusal(guest.refused);
    else if (this.isFirstTry && !guest?.state && (state === 'closed' || DISCOURAGING.includes(problem))) {
      this.leave();
      this.notice = problemPhrase(problem);
    }
  }

  /** Stops, because another tab has taken over this page's seat or party. */
  stepAside(): void {
    this.end();
    this.notice = 'online.refused.elsewhere';
  }

  /** Someone who was in this room before has their token again, even in a new tab. */
  private enterRoom(room: string): void {
    const { visits, secret } = this.context;
    const earlier = visits.all().find(({ code, party }) => code === room && !party) ?? this.session?.visit;
    this.begin(earlier ?? { token: secret() }).join(room, earlier !== undefined);
    this.isFirstTry = earlier === undefined;
  }

  private answer(invite: string): void {
    const { session } = this;
    this.isAnswering = true;
    this.notice = undefined;
    void answerInvite(invite, this.context.online.iceServers).then((reply) => {
      this.isAnswering = false;
      if (typeof reply === 'string') this.notice = problemPhrase(reply);
      else if (!this.isOpen || this.session !== session) reply.link.close();
      else {
        this.begin(session?.visit ?? { token: this.context.secret() }).answer(reply);
        this.isFirstTry = session === undefined;
        this.code = this.typed = '';
      }
    });
  }

  private takeRefusal({ reason, protocol, version }: Refused): void {
    const isOver = reason === 'ended' || reason === 'removed' || (this.isFirstTry && !this.session?.guest?.state);
    if (isOver) this.leave();
    else this.end();
    const own = this.context.game.build.version;
    const newer = protocol > PROTOCOL ? 'hostIsNewer' : 'hostIsOlder';
    const key = reason === 'protocol' ? newer : reason === 'build' && version !== own ? 'version' : reason;
    this.notice = phrase(`online.refused.${key}`, { version, own });
  }

  private begin(visit: Visit): Session {
    this.end();
    this.session = new Session(this.context, visit, tidyName(this.name));
    return this.session;
  }

  private end(): void {
    this.session?.close();
    this.session = undefined;
    this.notice = undefined;
    this.isFirstTry = false;
  }
}
