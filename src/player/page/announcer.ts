// Speaks to a screen reader: what a game says itself, and otherwise whatever a move has changed on its board.
import { sameData } from '../../core/data.ts';
import type { Say } from '../../core/phrase.ts';
import { isStill } from '../../stage/stage.ts';
import type { AppState, Play } from '../state.ts';

/** More changes than this would take longer to hear than to look for. */
const MOST_CHANGES = 6;

export class Announcer {
  private heard?: AppState['cues'];
  /** The board as it last came to rest, if nothing has been said since. */
  private rested?: Play;
  private wasCovered?: boolean;

  constructor(
    private readonly announce: (text?: string) => void,
    private readonly say: Say,
  ) {}

  follow({ cues, play }: AppState): void {
    // What was said to one person must not be there for the next to read back.
    if (play?.handover && !this.wasCovered) this.announce();
    this.wasCovered = play?.handover;
    for (const { say } of cues === this.heard ? [] : cues) {
      if (!say || play?.handover) continue;
      this.announce(this.say(say));
      this.rested = undefined;
    }
    this.heard = cues;
    if (play && !isStill(play.stage)) return;
    const before = this.rested;
    this.rested = play?.handover ? undefined : play;
    if (!before || !this.rested || before.table === this.rested.table) return;
    const was = new Map(before.stage.scene.targets.map(({ id, label }) => [id, label]));
    const changed = this.rested.stage.scene.targets.filter(({ id, label }) => !sameData(was.get(id), label));
    if (changed.length <= MOST_CHANGES) for (const { label } of changed) this.announce(this.say(label));
  }
}
