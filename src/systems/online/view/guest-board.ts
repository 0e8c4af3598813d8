// Keeps the board in step with a guest: what the host says is shown, and what the player does is sent.

import { type AnyReaction, carryOut } from '../../../player/gestures.ts';
import { sitDown } from '../../../player/open-board.ts';
import { firstUi } from '../../../player/opening.ts';
import { showStill, showTable } from '../../../player/stage-updates.ts';
import type { AppState, RemoteTable } from '../../../player/state.ts';
import { isPlaying, type Playing, type World, withPlay } from '../../../player/world.ts';
import { backlogOf } from '../../../stage/stage.ts';
import type { Guest, News } from '../rules/guest.ts';
import { type Lobby, type SeatView, SPECTATOR, type Update } from '../rules/protocol.ts';
import { remoteTable } from './remote-table.ts';

/** A page that has been out of sight skips to the present, rather than show more moves than this at once. */
const MOST_BEHIND = 12;

/** Whether time runs is the host's choice. It stands in for a board's own `clock` setting, so the clock never misleads. */
const settingsIn = ({ terms, isPaused }: Lobby) => ({ clock: terms.isUntimed || isPaused ? 'off' : 'on' });

export class GuestBoard {
  private news: News[] = [];
  private shown?: { sight: SeatView; setup: unknown };
  /** The reaction whose move is on its way. The rest of it is carried out when the host answers. */
  private sent?: AnyReaction;

  constructor(
    readonly guest: Guest,
    /** Told how long the board will take to show a move. */
    private readonly onShowing: (ms: number) => void = () => {},
  ) {
    if (guest.state) this.news = [{ state: guest.state }];
    guest.onNews = (news) => {
      const isBehind = this.news.length >= MOST_BEHIND;
      this.news = (isBehind ? this.news.filter(({ answer, state }) => answer ?? state.sight?.past) : this.news).concat(
        news,
      );
    };
  }

  /** Call it after every frame. It opens the board when there is a game to show. */
  follow(world: World, before: AppState): AppState {
    let state = before;
    if (isPlaying(state) && state.play.remote?.asked.length) state = this.sendAsked(world, state);
    for (const news of this.news.splice(0)) state = this.take(world, state, news);
    if (!isPlaying(state) || !state.play.remote) return state;
    const deadline = this.guest.countdown();
    return deadline || state.play.deadline ? withPlay(state, { deadline }) : state;
  }

  private sendAsked(world: World, before: Playing): Playing {
    const { remote } = before.play;
    if (!remote || !this.shown) return before;
    const { round, step } = this.shown.sight;
    let state = withPlay(before, { remote: { ...remote, asked: [] } });
    for (const reaction of remote.asked) {
      const reason = this.obstacleTo(reaction);
      if (reason) state = carryOut(world, state, reaction, { ok: false, reason });
      else if (!this.sent) {
        this.sent = reaction;
        this.guest.ask({ type: 'move', round, step, move: reaction.move });
      }
    }
    return state;
  }

  private obstacleTo({ move }: AnyReaction): string | undefined {
    if (move === undefined) return 'refused.undo';
    if (this.shown?.sight.seat === SPECTATOR) return 'online.watching';
    return this.guest.isConnected ? undefined : 'online.notConnected';
  }

  private take(world: World, before: AppState, { state: told, answer }: News): AppState {
    const { sight } = told;
    const reaction = answer?.intent.type === 'move' ? this.sent : undefined;
    if (reaction) this.sent = undefined;
    if (!sight) {
      this.shown = undefined;
      return before;
    }
    const { shown } = this;
    if (!shown || !isPlaying(before) || !before.play.remote || shown.sight.round !== sight.round) {
      return this.open(world, before, told, sight);
    }
    this.shown = { ...shown, sight };
    const reason = answer?.reason;
    let state = withPlay(before, { remote: { ...before.play.remote, settings: settingsIn(told.lobby) } });
    if (sight.step !== shown.sight.step || sight.past) {
      const table = remoteTable(world.tabletop.rules, shown.setup, state.play.table.seats, sight);
      if (sight.step !== shown.sight.step + 1 || sight.past) {
        this.catchUp(world, sight);
        const ui = firstUi(world, { table, choice: state.play.choice, seat: sight.seat }, true, state.settings);
        state = showStill(state, { table, view: table.view(), ui });
      } else if (reaction && reason === undefined) state = carryOut(world, state, reaction, { ok: true, table });
      else state = this.showMove(world, state, table);
      this.onShowing(backlogOf(state.play.stage));
    }
    return reaction && reason !== undefined ? carryOut(world, state, reaction, { ok: false, reason }) : state;
  }

  /** A move that is on its way brings a `ui` of its own, which must follow what others do meanwhile. */
  private showMove(world: World, state: Playing, table: RemoteTable): Playing {
    const { sent } = this;
    if (sent?.ui !== undefined) {
      this.sent = { ...sent, ui: showTable(world, withPlay(state, { ui: sent.ui }), table, 'move').play.ui };
    }
    return showTable(world, state, table, 'move');
  }

  /** Moves have gone by unseen, which a game with a history must still list. */
  private catchUp({ tabletop }: World, { past }: SeatView): void {
    if (tabletop.rules.keepsHistory && !past) this.guest.recall();
  }

  private open(world: World, state: AppState, { lobby }: Update, sight: SeatView): Playing {
    const { tabletop } = world;
    const setup = tabletop.setupFor(lobby.terms);
    const table = remoteTable(tabletop.rules, setup, lobby.seats.length, sight);
    const isNew = sight.step === 0;
    const seated = sitDown(world, state, { ...lobby.terms, seat: sight.seat }, table, !isNew);
    const remote = withPlay(seated, { remote: { asked: [], settings: settingsIn(lobby) } });
    const opened = isNew ? showTable(world, remote, table, 'start') : showStill(remote);
    this.shown = { sight, setup };
    if (!isNew) this.catchUp(world, sight);
    this.onShowing(backlogOf(opened.play.stage));
    return opened;
  }
}
