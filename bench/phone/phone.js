// A cheap phone: Chromium at 720 by 1560 pixels, with a slowed processor and no graphics card, and a stopwatch in its page.
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { DEVICES } from '../../dist/tools/playtest/browser.js';

const DEVICE = { ...DEVICES.phone, deviceScaleFactor: 2 };
const TOUCH_MS = 60;
const TAP_GAP_MS = 220;
/** Event Timing reports nothing quicker than this, so a tap that it leaves out counts as this long. */
const QUICKEST_TAP_MS = 16;
/** Long enough for it to have reported the last tap. */
const REPORT_MS = 700;

/** Runs in the page before its own script. A task that is posted in a frame runs once that frame has been painted. */
function stopwatch(durationThreshold) {
  const watch = { title: 0, frames: [], taps: [] };
  const touch = ({ timeStamp }) => watch.taps.push({ at: timeStamp, ms: durationThreshold });
  addEventListener('pointerdown', touch, true);
  // A tap lasts as long as the slowest of its events, from the finger to the next picture on the screen.
  new PerformanceObserver((list) => {
    for (const { interactionId, startTime, duration } of list.getEntries()) {
      const tap = interactionId && watch.taps.findLast(({ at }) => at <= startTime + 1);
      if (tap) tap.ms = Math.max(tap.ms, duration);
    }
  }).observe({ type: 'event', durationThreshold });

  // Every repaint of a board begins by clearing.
  let hasPainted = false;
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    hasPainted ||= this.canvas.isConnected;
    clearRect.apply(this, box);
  };

  const finish = (frame) => {
    frame.work ??= performance.now() - frame.began;
    if (frame.hasTitle) watch.title ||= performance.now();
  };
  let latest;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      // While a finger is down, a late frame may follow the last with no task between them.
      if (latest) finish(latest);
      const frame = { began: performance.now() };
      watch.frames.push(frame);
      latest = frame;
      scheduler.postTask(() => finish(frame), { priority: 'user-blocking' });
      hasPainted = false;
      callback(time);
      frame.script = performance.now() - frame.began;
      frame.hasPainted = hasPainted;
      frame.hasTitle = !watch.title && document.querySelector('.title, canvas.bare') !== null;
    });
  window.watch = watch;
}

export class Phone {
  /** Opens a page in a new profile, waits for its title, and closes it after `work`. */
  static async with(browser, path, slowdown, work) {
    const context = await browser.newContext(DEVICE);
    try {
      const page = await context.newPage();
      const session = await context.newCDPSession(page);
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.addInitScript(stopwatch, QUICKEST_TAP_MS);
      await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
      await page.goto(pathToFileURL(path).href);
      const phone = new Phone(page, session);
      await phone.until('watch.title');
      const result = await work(phone);
      if (errors.length > 0) throw errors[0];
      return result;
    } finally {
      await context.close();
    }
  }

  constructor(page, session) {
    this.page = page;
    this.session = session;
  }

  /** Waits inside the page, since each question from outside would take a good part of a frame. */
  async until(expression, seconds = 60) {
    const isMet = await this.page.evaluate(`new Promise((resolve) => {
      const last = performance.now() + ${1000 * seconds};
      const look = () => (${expression}) ? resolve(true) : performance.now() > last ? resolve(false) : setTimeout(look, 100);
      look();
    })`);
    if (!isMet) throw new Error(`After ${seconds} s, this is still not so: ${expression}`);
  }

  /** Milliseconds from opening the page until its title was painted. */
  title() {
    return this.page.evaluate('watch.title');
  }

  /** The finger lifts on time, whether or not the page has answered its touch. */
  async tap(point) {
    const send = (type, touchPoints) => this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await Promise.all([send('touchStart', [point]), sleep(TOUCH_MS).then(() => send('touchEnd', []))]);
    await sleep(TAP_GAP_MS);
  }

  /** The milliseconds that each of the last so many taps took. */
  async lastTaps(count) {
    await sleep(REPORT_MS);
    const taps = await this.page.evaluate('watch.taps.map(({ ms }) => ms)');
    if (taps.length < count) throw new Error(`Only ${taps.length} of ${count} taps reached the page.`);
    return taps.slice(-count);
  }

  /**
   * Times what the page does during `work`, in milliseconds: the `frames` that painted the board, each with its `script`
   * and its whole `work`, and the `gaps` from each frame to the next.
   */
  async timing(work) {
    await this.page.evaluate('watch.frames = []');
    await work();
    const frames = await this.page.evaluate('watch.frames.filter((frame) => frame.work >= 0)');
    return {
      frames: frames.filter(({ hasPainted }) => hasPainted),
      gaps: frames.slice(1).map(({ began }, index) => began - frames[index].began),
    };
  }
}
