// The screens of one game, by name. Each is a state of the app, which is made when it is first shown.

import type { AnyTable } from '../../../core/table.ts';
import { sitDown } from '../../../player/open-board.ts';
import { modeOf } from '../../../player/progress.ts';
import { showStill } from '../../../player/stage-updates.ts';
import type { AppState } from '../../../player/state.ts';
import type { Playing, World } from '../../../player/world.ts';

interface Screen {
  state(): AppState;
  /** A button that is then pressed, for what a component opens by itself. Without that button there is no screen. */
  readonly press?: string;
  /** Whether another screen has the same form, and only the content differs. */
  readonly isVariant?: boolean;
}

export class Atlas {
  readonly screens = new Map<string, Screen>();

  constructor(
    readonly world: World,
    /** The title, for a new player. */
    readonly home: AppState,
  ) {}

  /** If two screens have one name, the first is kept. */
  add(name: string, state: Screen['state'], rest?: Omit<Screen, 'state'>): void {
    let made: AppState | undefined;
    const once = (): AppState => {
      made ??= state();
      return made;
    };
    if (!this.screens.has(name)) this.screens.set(name, { state: once, ...rest });
  }

  /** The board of `opened`, at rest at another table. */
  seated({ play: { choice } }: Playing, table: AnyTable): Playing {
    const { world } = this;
    const ledger = modeOf(world.tabletop, choice)?.ledgerOf(table.state);
    const home = ledger ? { ...this.home, profile: { ...this.home.profile, ledger } } : this.home;
    return showStill(sitDown(world, home, choice, table, true), { handover: false });
  }
}
