// Online play, as it enters a page.

import { sameData } from '../../../core/data.ts';
import type { GameData } from '../../../player/game-data.ts';
import { leaveBoard } from '../../../player/open-board.ts';
import type { Page, PageHooks } from '../../../player/system.ts';
import type { Action } from '../../../stage/engine/input.ts';
import { servingRelay } from '../links/serving-relay.ts';
import type { OnlineData } from '../rules/data.ts';
import { AppSync } from './app-sync.ts';
import type { Context } from './context.ts';
import { durableStore } from './durable-store.ts';
import { hostableOf } from './lobby-options.ts';
import { type Renaming, renamed, renamingsIn } from './names.ts';
import { codeIn, Online } from './online.ts';
import { FORGET } from './screens/entrance.tsx';
import { screenHooks } from './screens/hooks.tsx';
import { Visits } from './visits.ts';

/** It has a timer of its own, since a page that is out of sight has no frames and must still host. */
const TICK_MS = 50;

const secret = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(5)), (word) => `0000000${word.toString(16)}`.slice(-8)).join('');

function contextOf(data: GameData, { shell }: Page): Context {
  const online = data.online as OnlineData;
  const relay = servingRelay() ?? online.relay;
  return {
    game: hostableOf(data, shell.tabletop),
    online,
    network: relay ? { relay, iceServers: online.iceServers, direct: online.direct } : undefined,
    visits: new Visits(data.id, {
      local: () => localStorage,
      tab: () => sessionStorage,
      durable: durableStore(`baize:${data.id}:online`),
      date: Date.now,
    }),
    now: () => performance.now(),
    secret,
  };
}

/** Takes the code out of the page's address, so that a reload does not follow the link again. */
function takeLinkedCode(): string | undefined {
  const code = codeIn(location.hash);
  if (code === location.hash) return undefined;
  history.replaceState(history.state, '', location.href.split('#')[0]);
  return code;
}

/** Everything outside the app's state that the screens show. */
function shownOf({ session, notice, panel, code, isAnswering, visitsEdition }: Online): unknown[] {
  const { guest, hosting, reply, isUnsaved } = session ?? {};
  const connections = [
    guest?.link,
    hosting?.room,
    typeof hosting?.invite === 'object' ? hosting.invite.link : undefined,
  ].map((each) => `${each?.state} ${each?.problem}`);
  const told = [guest?.state, guest?.isConnected, guest?.link.kind];
  return [
    session,
    notice,
    panel,
    code,
    isAnswering,
    visitsEdition,
    reply,
    isUnsaved,
    hosting?.invite,
    session?.chat.preview,
    session?.visit.code,
    ...told,
    ...connections,
  ];
}

function keepTicking(online: Online, page: Page): void {
  let shown: unknown[] = [];
  setInterval(() => {
    try {
      online.tick();
    } catch (error) {
      // As with any fault in a game's own code, it leads back to the title with the save intact.
      online.close();
      page.engine.apply((state) => ({ ...leaveBoard(state, 'title'), trouble: 'fault' }));
      throw error;
    }
    const before = shown;
    shown = shownOf(online);
    if (shown.some((part, index) => part !== before[index])) page.refresh();
  }, TICK_MS);
  // Two tabs must not both go on from one party.
  window.addEventListener('storage', ({ key, newValue }) => {
    const { session, context } = online;
    if (session?.hosting && newValue && key === context.visits.keyOf(session.visit)) online.stepAside();
  });
  window.addEventListener('hashchange', () => online.arrive(takeLinkedCode()));
}

function forgetAsked(online: Online, action?: Action): void {
  const visit = online.context.visits.all().find(({ token }) => token === action?.payload);
  if (visit && action?.name === FORGET) online.forget(visit);
}

export default function onlinePlay(data: GameData): PageHooks {
  let started: { page: Page; online: Online; sync: AppSync } | undefined;
  let renamings: readonly Renaming[] = [];
  let named: unknown;
  let screens: ReturnType<typeof screenHooks> | undefined;

  function nameSeats({ page, online }: NonNullable<typeof started>): void {
    const told = online.session?.guest?.state;
    if (told === named) return;
    named = told;
    const next = told?.sight ? renamingsIn(page.shell.tabletop, told.lobby) : [];
    if (sameData(next, renamings)) return;
    renamings = next;
    page.repaint();
  }

  return {
    titleButtons: (props) => screens?.titleButtons(props),
    bar: (props) => screens?.bar(props),
    screen: (state) => screens?.screen(state),
    sheet: (state) => screens?.sheet(state),
    say: (say) => (phrase) => say(renamed(phrase, renamings)),
    game: (game) => ({
      ...game,
      update(state, api, seconds) {
        if (!started) return game.update(state, api, seconds);
        const { page, sync } = started;
        const isAsking = state.sheets[state.sheets.length - 1] === 'question';
        if (isAsking && api.input.pressed('agree')) forgetAsked(started.online, state.question?.actions[0]);
        const instead = api.input.pressed('back') && !isAsking ? sync.back(state) : undefined;
        const steered = sync.update(page.world, instead ?? game.update(state, api, seconds));
        nameSeats(started);
        return steered;
      },
    }),
    start(page) {
      const online = new Online(contextOf(data, page));
      started = { page, online, sync: new AppSync(online) };
      screens = screenHooks(online, page.world);
      keepTicking(online, page);
      const code = takeLinkedCode();
      void online.context.visits.recover().then(() => online.onRecovered(code));
      page.refresh();
    },
  };
}
