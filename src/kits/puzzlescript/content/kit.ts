// Plugs PuzzleScript into the toolchain. A game is a lone file, a folder with a game.txt, or an emitted project.
import { z } from 'zod';
import type { Place, Report } from '../../../content/diagnostics.ts';
import { type Assembly, defineKit, type Reading, type SourceFile } from '../../../content/kit.ts';
import { FORMAT, MANIFEST } from '../../../content/manifest.ts';
import { idFrom, titleFrom } from '../../../content/names.ts';
import { isRecord } from '../../../core/data.ts';
import { DIALECTS, type Diagnostic, emitProject, translate } from '../compiler/index.ts';
import type { Catalogue, Metadata } from '../rules/runtime/catalogue.ts';
import type { Program } from '../rules/runtime/program.ts';
import { MOST_CELLS } from '../view/strips.ts';
import type { Content } from '../view/tabletop.ts';
import { ENDINGS, readSource } from './input.ts';
import { picturesOf } from './pictures.ts';
import { fontOf, themeOf } from './theme.ts';
import { voicesOf } from './voices.ts';

const SOURCE = 'game.txt';

const PLUS = {
  page: new URL('../view/plus/page.ts', import.meta.url),
  words: new URL('./plus-words.jsonc', import.meta.url),
  styles: [new URL('../view/plus/plus.css', import.meta.url)],
};

const LARGE = { page: new URL('../view/large-page.ts', import.meta.url) };

function extensionFor({ plus, entries }: Catalogue): Assembly['extension'] {
  if (plus) return PLUS;
  return entries.some((entry) => 'rows' in entry && entry.rows.length * entry.rows[0].length > MOST_CELLS)
    ? LARGE
    : undefined;
}

const settings = z.strictObject({
  inOrder: z.boolean().default(true).describe('Whether each level is locked until the one before is won.'),
  smooth: z.boolean().default(false).describe('Whether things glide from cell to cell. A player can change it.'),
  dialect: z
    .enum(DIALECTS)
    .optional()
    .describe('How game.txt is read. By default it is "plus" if it has anything that only PuzzleScript Plus has.'),
});

type Settings = z.infer<typeof settings>;

/** Runs a step of the compiler on the source in a file, and reports what it says. Errors stop only a step that fails. */
function compileFile<Result extends { diagnostics: Diagnostic[] }>(
  file: SourceFile,
  report: Report,
  step: (text: string) => Result,
  isMade: (result: Result) => unknown,
): Result & { text: string } {
  const { text, extracted } = readSource(file);
  const result = step(text);
  for (const { severity, line, column, message } of result.diagnostics) {
    // The lines of a source that was inside a page are not the page's.
    const field = extracted ? 'source' : undefined;
    const place: Place = { file: file.file, line: line || 1, column: column || 1, field };
    report[severity === 'warning' ? 'warn' : isMade(result) ? 'tolerate' : 'error'](place, message);
  }
  return { ...result, text };
}

const translateFile = (file: SourceFile, report: Report, dialect?: Settings['dialect']) =>
  compileFile(
    file,
    report,
    (text) => translate(text, { dialect }),
    ({ translation }) => translation,
  );

/** Two games often share a title, so the author is part of the id that saves are kept under. */
function namesOf({ title, author = '' }: Metadata, file: SourceFile): { id: string; title: string } {
  const shown = title || titleFrom(file.name.replace(/\.\w+$/, ''));
  return { id: idFrom(`${shown} ${author}`), title: shown };
}

function assemblyOf(program: Program, { inOrder, smooth }: Settings): Assembly<Content> {
  const { metadata, sounds, plus } = program.catalogue;
  const { title, author, homepage } = metadata;
  return {
    content: { voices: voicesOf(sounds), inOrder, smooth },
    style: themeOf(metadata) + (plus?.font ? fontOf(plus.font) : ''),
    extension: extensionFor(program.catalogue),
    credits: [
      ...(title && author ? [{ what: title, by: author, address: homepage }] : []),
      { what: 'PuzzleScript', by: 'Stephen Lavelle', licence: 'MIT' },
      ...(plus ? [{ what: 'PuzzleScript Plus', by: 'Tom Hermans', licence: 'MIT' }] : []),
    ],
    ...picturesOf(program),
  };
}

function openSource(file: SourceFile, report: Report, chosen: Settings) {
  const { translation, text } = translateFile(file, report, chosen.dialect);
  if (!translation) return undefined;
  const generated = { 'game.ts': translation.moduleText() };
  return {
    metadata: translation.catalogue.metadata,
    assembly: { ...assemblyOf(translation.program(), chosen), generated, origin: (chosen.dialect ?? '') + text },
  };
}

const isProgram = (own: unknown): own is Program =>
  isRecord(own) && isRecord(own.catalogue) && Array.isArray(own.early) && typeof own.isWon === 'function';

async function openProject({ own, report, settings: section }: Reading<Settings>) {
  const program = await own();
  if (isProgram(program)) return { metadata: program.catalogue.metadata, assembly: assemblyOf(program, section.value) };
  if (!report.failed) {
    const cure = `Make it the program that "baize emit" writes, or remove it to build from ${SOURCE}.`;
    report.error(section.at(), `The default export of src/game.ts is not a compiled game. ${cure}`);
  }
  return undefined;
}

function openFolder(game: Reading<Settings>) {
  if (game.code) return openProject(game);
  const file = game.file(SOURCE, game.settings.at());
  return file && openSource(file, game.report, game.settings.value);
}

export default defineKit<Settings, Content>({
  name: 'puzzlescript',
  settings,
  page: new URL('../view/page.ts', import.meta.url),
  words: new URL('./words.jsonc', import.meta.url),
  styles: [new URL('../view/player.css', import.meta.url)],
  packed: true,
  sourceEditor: {
    file: SOURCE,
    endings: ['.txt', '.pz'],
    module: new URL('./editor/workbench.tsx', import.meta.url),
    worker: new URL('./editor/worker.ts', import.meta.url),
    styles: new URL('./editor/workbench.css', import.meta.url),
  },

  async assemble(game) {
    const opened = await openFolder(game);
    // An imported game keeps its own title and author.
    const { title, author } = opened?.metadata ?? {};
    if (title) game.line('game.title', title, game.settings.at());
    if (author) game.line('game.tagline', author, game.settings.at());
    return opened?.assembly;
  },

  importFile(file, report) {
    const { text } = translateFile(file, report);
    return [{ path: SOURCE, text }];
  },

  lone: {
    endings: ENDINGS,

    open(file, report) {
      const opened = openSource(file, report, settings.parse({}));
      return opened && { ...opened.assembly, ...namesOf(opened.metadata, file), tagline: opened.metadata.author };
    },

    emit(file, report) {
      const { files, metadata } = compileFile(file, report, emitProject, (result) => result.files);
      if (!files || !metadata) return undefined;
      const manifest = { format: FORMAT, kit: 'puzzlescript', ...namesOf(metadata, file) };
      return { ...Object.fromEntries(files), [MANIFEST]: `${JSON.stringify(manifest, null, 2)}\n` };
    },
  },
});
