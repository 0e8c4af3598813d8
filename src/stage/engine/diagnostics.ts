// The diagnostics overlay: values that a game names, and how long its frames take.

const FRAMES_KEPT = 120;
const PANEL_STYLE =
  'position:fixed;left:8px;top:8px;z-index:99;margin:0;padding:8px;border-radius:6px;pointer-events:none;' +
  'font:12px/1.4 monospace;color:#dfd;background:rgba(0,0,0,.8)';

export class Diagnostics<S> {
  visible = false;
  private readonly values = new Map<string, (state: S) => unknown>();
  private readonly frames: Array<{ length: number; work: number }> = [];
  private panel?: HTMLElement;

  /** Shows a value by name. It is read only while the overlay is open. */
  watch(name: string, read: (state: S) => unknown): void {
    this.values.set(name, read);
  }

  toggle(): void {
    this.visible = !this.visible;
  }

  /** The engine reports each frame's length by the game's clock, and the real time that its script took. */
  record(length: number, work: number): void {
    if (this.frames.push({ length, work }) > FRAMES_KEPT) this.frames.shift();
  }

  /** What the panel says. */
  lines(state: S): string[] {
    const lines = [
      `frame: ${summary(this.frames.map((frame) => frame.length))}`,
      `script: ${summary(this.frames.map((frame) => frame.work))}`,
    ];
    this.values.forEach((read, name) => {
      const value = read(state);
      lines.push(`${name}: ${typeof value === 'object' ? JSON.stringify(value) : value}`);
    });
    return lines;
  }

  /** Brings the panel up to date. It is an element, so that it never disturbs what a game has painted. */
  show(page: Document, state: S): void {
    if (!this.visible) {
      this.panel?.remove();
      this.panel = undefined;
      return;
    }
    if (!this.panel) {
      this.panel = page.body.appendChild(page.createElement('pre'));
      this.panel.style.cssText = PANEL_STYLE;
    }
    this.panel.textContent = this.lines(state).join('\n');
  }
}

function summary(times: number[]): string {
  const mean = times.reduce((sum, ms) => sum + ms, 0) / (times.length || 1);
  return `${mean.toFixed(1)} ms, worst ${Math.max(0, ...times).toFixed(1)}`;
}
