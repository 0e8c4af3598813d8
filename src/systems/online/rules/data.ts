// What a game's `online` section becomes in its page.
import type { IceServer } from './link.ts';

export interface OnlineData {
  /** The version of Baize that built the page, since a kit's rules come with it. */
  readonly engine: string;
  readonly relay?: string;
  readonly iceServers: readonly IceServer[];
  readonly direct: boolean;
  readonly standInMs: number;
  readonly spectators: boolean;
  readonly chat: boolean;
}
