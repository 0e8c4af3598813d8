// The studio's server: it watches a game, serves its builds and the interface, and writes what is drawn or captured.

import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { dirname } from 'node:path';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import { Fault, Faults, Misuse } from '../../content/diagnostics.ts';
import { laidOut } from '../../content/jsonc-edit.ts';
import { own } from '../../core/data.ts';
import { messageOf } from '../../core/thrown.ts';
import { keepBundlersWarm } from '../build/bundle.ts';
import { watch } from '../build/watch.ts';
import { SCREEN } from '../lab/experiment.ts';
import { presets } from '../presets/kind.ts';
import { PAGE, scriptFor, styles, workerFor } from './assets.ts';
import { Builder } from './builder.ts';
import { applyChange, History } from './changes.ts';
import { ContentFiles, type Planned } from './content-files.ts';
import { checkDraft, pictureAnswers, viewOf } from './form-answers.ts';
import { formSchemaOf } from './forms.ts';
import { type Answer, admit, begin, jsonIn, LOOPBACK, listen, Refusal, streamTo, taking } from './http.ts';
import { isOutput, jobAnswers } from './jobs/answers.ts';
import { DraftLab } from './lab.ts';
import { measure, measuring } from './measure.ts';
import { type Done, type Opening, type Status, TEXTS, VIEWS } from './protocol.ts';
import { renamed } from './rename.ts';
import { surveyOf } from './survey.ts';
import { TextFiles } from './text-files.ts';
import { welcomeAnswers } from './welcome.ts';

interface Studio {
  readonly address: string;
  readonly port: number;
  close(): Promise<void>;
}

interface Serving {
  readonly port: number;
  readonly opening?: Opening;
  /** With no game: where games are first looked for. */
  readonly folder?: string;
  /** Told of each build, and again when its presets have been tested. */
  onStatus?(status: Status): void;
}

const ofKind = z.object({ kind: z.string().optional() });
const ofFile = ofKind.extend({ id: z.string() });
const name = z.string().max(200);
const draft = ofFile.extend({ stamp: z.string(), fields: z.record(z.string(), z.unknown()) });
const trying = draft.extend({ screen: z.string().regex(SCREEN), options: z.record(z.string(), z.string()) });

function answersFor(builder: Builder, draftLab: DraftLab): Record<string, Answer> {
  const history = new History();
  const texts = new TextFiles(builder.game);
  const filesOf = ({ kind = builder.kit?.editor?.kind }: { kind?: string }): ContentFiles => {
    const found = builder.allFiles().find((files) => files.kind.name === kind);
    if (!found) throw new Refusal(404, 'This game has no such content.');
    return found;
  };
  const keeperOf = (asked: { kind?: string; id: string }) =>
    asked.kind === TEXTS ? texts : asked.kind === VIEWS ? viewOf(builder, asked.id) : filesOf(asked);
  const changing = <Asked extends { kind?: string }>(
    schema: z.ZodType<Asked>,
    plan: (files: ContentFiles, asked: Asked) => Planned | Promise<Planned>,
  ) =>
    taking(schema, async (asked): Promise<Done> => {
      const files = filesOf(asked);
      const { id, change } = await plan(files, asked);
      return { id, change: history.apply(files.game, change) };
    });
  return {
    '/data': async () => (await builder.data()) ?? null,
    '/list': () => Object.fromEntries(builder.allFiles().map((files) => [files.kind.name, files.list()])),
    ...pictureAnswers(builder, history),
    '/schema': taking(ofKind, (asked) => formSchemaOf(filesOf(asked).kind)),
    '/read': taking(ofFile, (asked) => keeperOf(asked).read(asked.id)),
    '/save': taking(draft, (asked) => keeperOf(asked).save(asked)),
    '/texts': () => texts.list(),
    '/add-text': taking(z.object({ name }), (asked) => texts.add(asked.name)),
    '/add': changing(ofKind.extend({ name }), (files, asked) => files.added(asked.name)),
    '/copy': changing(ofFile.extend({ name }), (files, asked) => files.copied(asked.id, asked.name)),
    '/rename': changing(ofFile.extend({ name }), (files, asked) => renamed(files, asked.id, asked.name)),
    '/move': changing(ofFile.extend({ by: z.int() }), (files, asked) => files.moved(asked.id, asked.by)),
    '/remove': changing(ofFile, (files, asked) => files.removed(asked.id)),
    '/undo': taking(z.object({ change: z.int() }), (asked) => history.undo(asked.change)),
    '/check': taking(draft, (asked) => checkDraft(builder, asked, filesOf)),
    '/try': taking(trying, (asked, stream) => draftLab.tryDraft(filesOf(asked), asked, stream)),
    '/measure': taking(measuring, (asked, stream) => measure(builder, asked, stream)),
    '/survey': () => surveyOf(builder, draftLab),
    ...jobAnswers(builder, history),
    '/capture': taking(z.object({ name, preset: presets.schema }), (asked) => {
      if (!builder.folder || builder.kit?.bare)
        throw new Refusal(422, 'Only a game in a folder, with rules, has presets.');
      const fields = Object.entries(asked.preset).map(([key, value]) => `  "${key}": ${laidOut(value, '  ')}`);
      const { id, change } = new ContentFiles(builder.folder, presets).added(
        asked.name,
        `{\n${fields.join(',\n')}\n}\n`,
      );
      applyChange(builder.folder, change);
      return id;
    }),
  };
}

async function fileFor(builder: Builder | undefined, path: string): Promise<[type: string, text: string]> {
  if (path === '/') return ['text/html', PAGE];
  if (path === '/studio.css') return ['text/css', styles(builder?.kit)];
  if (path === '/worker.js') return ['text/javascript', await workerFor(builder?.kit)];
  if (path === '/studio.js') return ['text/javascript', await scriptFor(builder?.kit)];
  const [, number] = /^\/game\/(\d+)$/.exec(path) ?? [];
  const page = number && builder?.page(Number(number));
  if (!page) throw new Refusal(404, 'There is nothing here.');
  return ['text/html', page];
}

function refuse(response: ServerResponse, thrown: unknown): void {
  const isMakers = thrown instanceof Fault || thrown instanceof Faults || thrown instanceof Misuse;
  const code = thrown instanceof Refusal ? thrown.code : isMakers ? 422 : 500;
  const why = messageOf(thrown);
  if (!response.headersSent) begin(response, 'application/jsonl', code);
  response.end(`${JSON.stringify({ refused: thrown instanceof Fault ? `${thrown.place.file}: ${why}` : why })}\n`);
}

/** Builds a game now and after each change. It is ready once the first build is over. */
async function openGame(game: string, opening: Opening | undefined, tell: (status: Status) => void) {
  const builder = new Builder(game, opening);
  const draftLab = new DraftLab(builder);
  builder.listeners.add(tell);
  const stopped = new AbortController();
  const built = new Promise((resolve) => builder.listeners.add(resolve));
  async function rebuild(changed: string[]): Promise<string[]> {
    const sources = changed.filter((path) => !isOutput(builder, path));
    if (sources.length > 0 || changed.length === 0) await builder.build(sources);
    return [];
  }
  const watching = watch(game, rebuild, stopped.signal);
  await Promise.race([built, watching]);
  return {
    builder,
    answers: answersFor(builder, draftLab),
    async close() {
      stopped.abort();
      await Promise.all([watching, draftLab.close()]);
      builder.stop();
    },
  };
}

/** With no game, the studio offers to start one or to open one. */
export async function serve(game: string | undefined, serving: Serving): Promise<Studio> {
  // A browser allows only six requests to one address at a time, so each tab's news comes by a socket.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1 });
  const tell = (status: Status | null): void => {
    if (status) serving.onStatus?.(status);
    for (const tab of sockets.clients) tab.send(JSON.stringify(status));
  };
  const coolDown = keepBundlersWarm();
  let opened = game === undefined ? undefined : openGame(game, serving.opening, tell);
  async function open(chosen: string): Promise<void> {
    opened ??= openGame(chosen, undefined, tell);
    await opened;
  }
  let welcome = welcomeAnswers(serving.folder ?? '.', open);

  /** Goes back to the first screen, in the folder that holds the game. */
  async function closeGame(): Promise<void> {
    const last = await opened;
    if (!last) return;
    opened = undefined;
    welcome = welcomeAnswers(dirname(last.builder.status.game), open);
    last.builder.listeners.clear();
    tell(null);
    await last.close();
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    admit(request);
    const [path] = (request.url ?? '').split('?');
    const { builder, answers = welcome } = (await opened) ?? {};
    if (request.method === 'GET') {
      const [type, text] = await fileFor(builder, path);
      begin(response, type).end(text);
      return;
    }
    const answer = request.method === 'POST' && own<Answer>({ ...answers, '/close': closeGame }, path);
    if (!answer) throw new Refusal(404, 'There is nothing here.');
    const stream = streamTo(response);
    const answered = await answer(await jsonIn(request), stream);
    if (answered !== undefined) stream.send(answered);
    response.end();
  }

  const server = createServer((request, response) => respond(request, response).catch((why) => refuse(response, why)));
  server.on('upgrade', async (request, socket, head) => {
    socket.on('error', () => {});
    try {
      admit(request);
      const { builder } = (await opened) ?? {};
      sockets.handleUpgrade(request, socket, head, (tab) =>
        tab.on('error', () => {}).send(JSON.stringify(builder?.status ?? null)),
      );
    } catch {
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
  });

  await opened;
  const port = await listen(server, serving.port);
  return {
    port,
    address: `http://${LOOPBACK}:${port}/`,
    async close() {
      for (const tab of sockets.clients) tab.terminate();
      server.close().closeAllConnections();
      await (await opened)?.close();
      await coolDown();
    },
  };
}
