// Which of online play's screens and sheets is on show.

import { useLayoutEffect } from 'preact/hooks';
import { choiceFor } from '../../../../player/open-board.ts';
import { levelsOf } from '../../../../player/progress.ts';
import { isFocusLost } from '../../../../player/screens/focus.ts';
import { Button } from '../../../../player/screens/parts.tsx';
import type { ScreenHooks, ScreenProps } from '../../../../player/screens/shell.ts';
import type { AppState } from '../../../../player/state.ts';
import type { World } from '../../../../player/world.ts';
import { focusOn } from '../../../../stage/engine/focus.ts';
import { termsForFriends } from '../lobby-options.ts';
import type { Online } from '../online.ts';
import { ChatButton, ChatSheet } from './chat.tsx';
import { Entrance, OnTheWay } from './entrance.tsx';
import { LobbyScreen } from './lobby.tsx';
import { PEOPLE } from './parts.tsx';
import type { PartyProps } from './people.tsx';
import { InviteSheet, Leave, Menu, Paused, PersonSheet, Result } from './sheets.tsx';
import { Status } from './status.tsx';

/** Buttons come and go as others act. If the focus went with one, it is given to the main button. */
function useKeptFocus(): void {
  useLayoutEffect(() => {
    const front = isFocusLost() && (document.querySelector('.sheet') ?? document.querySelector('.online'));
    if (front) focusOn(front.querySelector<HTMLElement>('.main:enabled') ?? (front as HTMLElement));
  });
}

export function screenHooks(
  online: Online,
  world: World,
): Required<Pick<ScreenHooks, 'titleButtons' | 'bar' | 'screen' | 'sheet'>> {
  const termsIn = (state: AppState) =>
    termsForFriends(online.context.game, world.tabletop, {
      ...choiceFor(world, state, levelsOf(world.tabletop)[0].id),
      isUntimed: state.settings.clock === 'off',
    });

  function partyOf(props: ScreenProps): PartyProps | undefined {
    const { session } = online;
    const told = session?.guest?.link.state === 'closed' ? undefined : session?.guest?.state;
    return session && told && { ...props, online, session, told };
  }

  function Screen(props: ScreenProps) {
    useKeptFocus();
    const { session } = online;
    const party = partyOf(props);
    if (party) return <LobbyScreen {...party} />;
    if (session) return <OnTheWay {...props} online={online} session={session} />;
    return <Entrance key={online.code} {...props} online={online} terms={() => termsIn(props.state)} />;
  }

  function MenuSheet(props: ScreenProps) {
    useKeptFocus();
    const party = partyOf(props);
    const person = party?.told.lobby.people.find(({ id }) => id === online.panel);
    if (!party || online.panel === 'leave') return <Leave {...props} online={online} />;
    if (online.panel === 'chat') return <ChatSheet {...party} />;
    if (online.panel === 'invite') return <InviteSheet {...party} />;
    return person ? <PersonSheet {...party} person={person} /> : <Menu {...party} />;
  }

  function PausedSheet(props: ScreenProps) {
    const party = partyOf(props);
    return party ? <Paused {...party} /> : null;
  }

  function ResultSheet(props: ScreenProps) {
    const party = partyOf(props);
    return party ? <Result {...party} /> : null;
  }

  return {
    titleButtons: ({ shell }) => (
      <Button icon={PEOPLE} label={shell.say('online.title')} onClick={() => online.open()} />
    ),
    bar(props) {
      const party = props.state.play?.remote && partyOf(props);
      return party && [<ChatButton key="chat" {...party} />, <Status key="status" {...party} />];
    },
    screen: ({ screen }) => (screen === 'extra' ? Screen : undefined),
    sheet({ sheets, play }) {
      if (play?.remote && sheets.length === 0 && online.session?.guest?.state?.lobby.isPaused) return PausedSheet;
      const front = online.isOpen && sheets[sheets.length - 1];
      return front === 'menu' ? MenuSheet : front === 'result' ? ResultSheet : undefined;
    },
  };
}
