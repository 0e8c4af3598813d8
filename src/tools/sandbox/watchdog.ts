// Finds an endless loop in another thread, by way of the debugger. A game's code needs no marks for this, and runs at
// full speed: only a task that has been busy for a while is paused, to see whether the maker's functions return.
import { EventEmitter, once } from 'node:events';
import { type Debugger, Session } from 'node:inspector/promises';
import type { Place } from '../../content/diagnostics.ts';
import { TIME_LIMIT_MS } from './time-limit.ts';

/** A call of one of the maker's functions. */
export interface Call {
  readonly name: string;
  readonly place: Place;
}

/** The debugger's link to one thread. It emits each of the debugger's events under the event's name. */
class Link extends EventEmitter {
  private readonly session = new Session();
  private sessionId?: string;
  private sent = 0;

  async open(threadId: number, signal: AbortSignal): Promise<void> {
    this.session.connect();
    this.session.on('NodeWorker.attachedToWorker', ({ params: { sessionId, workerInfo } }) => {
      if (!workerInfo.title.startsWith(`[worker ${threadId}]`)) return;
      this.sessionId = sessionId;
      this.emit('attached');
    });
    this.session.on('NodeWorker.receivedMessageFromWorker', ({ params: { message } }) => {
      const { id, method, params } = JSON.parse(message);
      this.emit(method ?? `answer ${id}`, params);
    });
    const attached = once(this, 'attached', { signal });
    await Promise.all([attached, this.session.post('NodeWorker.enable', { waitForDebuggerOnStart: false })]);
    this.send('Debugger.enable');
  }

  /** Sends a command after which the thread pauses, and gives its stack then, innermost first. */
  async pauseBy(method: string, signal: AbortSignal): Promise<Debugger.CallFrame[]> {
    const paused = once(this, 'Debugger.paused', { signal });
    this.send(method);
    return (await paused)[0].callFrames;
  }

  /** A paused thread may never hear that the link has gone, so it is first told to go on, and must answer. */
  async close(signal: AbortSignal): Promise<void> {
    if (this.sessionId) {
      this.send('Debugger.disable');
      await once(this, `answer ${this.sent}`, { signal }).catch(() => {});
    }
    this.session.disconnect();
  }

  private send(method: string): void {
    const message = JSON.stringify({ id: ++this.sent, method });
    this.session.post('NodeWorker.sendMessageToWorker', { sessionId: this.sessionId, message }).catch(() => {});
  }
}

/**
 * Pauses a thread, and steps out of one function after another until it has left the maker's code. If the time runs
 * out first, it gives the maker's calls that were still open, innermost first. `done` says that the task has ended.
 */
export async function stuckCalls(
  threadId: number,
  placeAt: (line: number, column: number) => Place | undefined,
  filename: string,
  done: AbortSignal,
): Promise<Call[]> {
  const link = new Link();
  const inTime = () => AbortSignal.any([done, AbortSignal.timeout(TIME_LIMIT_MS)]);
  let bundleId: string | undefined;
  link.on('Debugger.scriptParsed', ({ url, scriptId }) => {
    if (url === filename) bundleId = scriptId;
  });
  const callOf = ({ functionName: name, location }: Debugger.CallFrame): Call[] => {
    const place = location.scriptId === bundleId && placeAt(location.lineNumber, location.columnNumber ?? 0);
    return place ? [{ name, place }] : [];
  };
  let calls: Call[] = [];
  try {
    await link.open(threadId, inTime());
    calls = (await link.pauseBy('Debugger.pause', inTime())).flatMap(callOf);
    while (calls.length > 0) calls = (await link.pauseBy('Debugger.stepOut', inTime())).flatMap(callOf);
  } catch {
    // The time ran out, the task ended, or this Node has no debugger.
  } finally {
    // Not cut short by `done`: a pause may have reached the thread just as its task ended.
    await link.close(AbortSignal.timeout(TIME_LIMIT_MS));
  }
  return done.aborted ? [] : calls;
}
