// The interface's line to the server: news of each build, and requests.
import type { Status } from '../protocol.ts';
import { Store } from './store.ts';

const RETRY_MS = 1000;

/** The status is `null` while no game is open. */
export const news = new Store<{ status?: Status | null; isCut: boolean }>({ isCut: false });

export function connect(): void {
  const socket = new WebSocket(`ws://${location.host}/`);
  socket.onmessage = ({ data }) => {
    const status: Status | null = JSON.parse(data);
    const { status: before = status } = news.value;
    if (before?.session === status?.session) news.set({ status, isCut: false });
    else location.reload();
  };
  socket.onclose = () => {
    news.update({ isCut: true });
    setTimeout(connect, RETRY_MS);
  };
}

/** Hands over each line of the answer as it comes. Rejects with the server's own sentence. */
export async function stream<Line>(path: string, asked: unknown, take: (line: Line) => void, signal?: AbortSignal) {
  const response = await fetch(path, { method: 'POST', body: JSON.stringify(asked), signal }).catch((thrown) => {
    throw signal?.aborted ? thrown : new Error('The studio is not running. Start "baize dev" again.');
  });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    const lines = (rest + read.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line?.refused) throw new Error(line.refused);
      take(line);
    }
  }
}

export async function ask<Answer>(path: string, asked: unknown = {}): Promise<Answer> {
  const lines: Answer[] = [];
  await stream<Answer>(path, asked, (line) => lines.push(line));
  return lines[0];
}
