// How far this page's person has read the party's chat, and which line to bring to their notice.
import type { ChatLine, Update } from '../rules/protocol.ts';

const PREVIEW_MS = 6000;

export class ChatReader {
  /** What they are typing, which is kept when the sheet closes. */
  draft = '';
  /** Someone else's line that has just come. */
  preview?: ChatLine;

  private read = 0;
  private heard?: number;
  private heardAt = 0;

  unreadIn({ lobby: { chat = [] }, you }: Update): ChatLine[] {
    return chat.filter(({ id, serial }) => id !== you && serial > this.read);
  }

  markRead(serial: number): void {
    this.read = Math.max(this.read, serial);
  }

  /** Lines that were said before this page arrived count as unread, but are not previewed. */
  tick(update: Update, time: number): void {
    const last = this.unreadIn(update).pop();
    if (last && this.heard !== undefined && last.serial > this.heard) [this.preview, this.heardAt] = [last, time];
    if (!last || time - this.heardAt > PREVIEW_MS) this.preview = undefined;
    this.heard = Math.max(this.heard ?? 0, last?.serial ?? 0);
  }
}
