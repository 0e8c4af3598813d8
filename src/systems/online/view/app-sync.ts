// Keeps the app's state in step with online play, frame by frame: which screen is up, and what is on the board.
import { type Phrase, phrase } from '../../../core/phrase.ts';
import { leaveBoard } from '../../../player/open-board.ts';
import type { AppState } from '../../../player/state.ts';
import { type World, withCues, withToast } from '../../../player/world.ts';
import type { Lobby } from '../rules/protocol.ts';
import { GuestBoard } from './guest-board.ts';
import { nameOf } from './names.ts';
import type { Online } from './online.ts';

const isOurs = ({ screen, play }: AppState): boolean => screen === 'extra' || play?.remote !== undefined;

/** Who has come or gone, or taken over. */
function newsBetween(before: Lobby, after: Lobby): Phrase | undefined {
  const notIn = ({ people }: Lobby, other: Lobby) => people.find(({ id }) => !other.people.some((it) => it.id === id));
  const host = after.host === before.host ? undefined : after.people.find(({ id }) => id === after.host);
  const [joined, left] = [notIn(after, before), notIn(before, after)];
  if (host) return phrase('online.news.hosting', { name: nameOf(host) });
  if (joined) return phrase('online.news.joined', { name: nameOf(joined) });
  return left && phrase('online.news.left', { name: nameOf(left) });
}

export class AppSync {
  private board?: GuestBoard;
  private wasOurs = false;
  private wasInMenu = false;
  private lobby?: Lobby;

  constructor(private readonly online: Online) {}

  /** Back would otherwise leave a party with no word said. Gives the state with the menu open instead. */
  back(state: AppState): AppState | undefined {
    const front = state.sheets[state.sheets.length - 1];
    const wouldLeave = front === 'result' || (!front && !state.play);
    if (!this.online.session || !wouldLeave) return undefined;
    this.online.panel = 'leave';
    return { ...state, sheets: state.sheets.concat('menu') };
  }

  update(world: World, before: AppState): AppState {
    const { online } = this;
    if (this.wasOurs && !isOurs(before)) online.close();
    this.wasOurs = online.isOpen;
    if (!online.isOpen) return before;
    const guest = online.session?.guest;
    const isAnother = guest !== this.board?.guest;
    if (isAnother) this.board = guest && new GuestBoard(guest, (ms) => online.session?.hosting?.host.hold(ms));
    let state = this.board?.follow(world, before) ?? before;
    const hasBoard = guest?.state?.sight !== undefined && guest.link.state !== 'closed';
    if (!hasBoard && (state.screen !== 'extra' || isAnother)) state = leaveBoard(state, 'extra');
    if (this.wasInMenu && !state.sheets.includes('menu')) {
      online.panel = 'menu';
      online.session?.hosting?.withdrawInvite();
    }
    this.wasInMenu = state.sheets.includes('menu');
    return this.announce(world, state, guest?.state?.lobby);
  }

  private announce(world: World, state: AppState, lobby: Lobby | undefined): AppState {
    const news = lobby && this.lobby && lobby !== this.lobby ? newsBetween(this.lobby, lobby) : undefined;
    this.lobby = lobby;
    if (!news) return state;
    // The lobby's list of people shows the change, so there it is only spoken.
    return state.play ? withToast(world, state, news) : withCues(state, [{ say: news }]);
  }
}
