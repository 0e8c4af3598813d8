// From GAME to everything that its page holds. It reads and checks, and writes nothing.

import { join } from 'node:path';
import { type Diagnostic, type Offer, Report } from '../../content/diagnostics.ts';
import type { Kit, Picture } from '../../content/kit.ts';
import { quote } from '../../content/names.ts';
import type { Credit, GameData, Language } from '../../player/game-data.ts';
import { checkCode, checkFixedOptions, checkRehearsal } from '../checks/checks.ts';
import { readSolutions } from '../lab/solutions.ts';
import type { Bundle, Code } from './bundle.ts';
import { find, namesIn, placeOf, reportFault } from './disk.ts';
import type { Draft } from './draft.ts';
import { ownFile } from './home.ts';
import type { Allowed, PageParts } from './html.ts';
import { withoutComments } from './old-phones.ts';
import { addressOf, svgPicture } from './pictures.ts';
import { Traced } from './run.ts';
import { hashOfCode, keysAskedIn, pageScript, unpackingScript } from './script.ts';
import { Styles } from './styles.ts';
import { draftOf } from './target.ts';
import { warnOfWeight } from './weight.ts';

export interface Compiled extends PageParts {
  readonly traced: Traced;
  readonly kit: Kit;
  readonly code: Code;
  /** The game's own icon at its full size, for apps. */
  readonly largeIcon?: Picture;
  /** Whether a system offers the studio a map. */
  readonly hasChart?: boolean;
}

/** What a command adds to a game's page. */
export interface Additions {
  /** More systems, which have no content: the module of each one's hooks, named as in src/. */
  readonly extras?: readonly string[];
  /** Whether the page records a trace of its animation. */
  readonly debug?: boolean;
  /** Whether to save time: the page is not packed, and it is left to the caller to `checkCode`. */
  readonly isQuick?: boolean;
  /** Whether a game's own rules are held to their whole contract, as `check` does. */
  readonly isThorough?: boolean;
  /** Whether errors in the page can be traced to the maker's lines, by way of `Compiled.traced`. */
  readonly isTraced?: boolean;
}

/** A name that no picture of a game can have. */
const KIT_COVER = ':cover';
/** In pixels: the most that a tab or a bookmark shows. */
const TAB_ICON = 192;
const BAIZE: Credit = { what: 'Baize', by: 'The Baize contributors', licence: 'MIT' };
const PREACT: Credit = { what: 'Preact', by: 'Jason Miller', licence: 'MIT' };

/** Later sheets win: the shell's, the kit's, then the game's own in the order of their names. */
export function stylesOf({ kit, folder, assembly, systems, code }: Draft, report: Report): Styles {
  const styles = new Styles(folder ?? '.', report);
  const shell = ['player/styles/tokens.css', kit.bare ? 'player/page/bare.css' : 'player/styles/player.css'];
  for (const sheet of [...shell, ...[kit, ...systems].flatMap((feature) => feature.styles ?? [])])
    styles.addFile(ownFile(sheet));
  if (assembly?.style) styles.addText(assembly.style, code.place.file);
  const own = folder && find(folder, 'style');
  for (const name of namesIn(own)) if (own && /\.css$/i.test(name)) styles.addFile(join(own, name));
  return styles;
}

function withoutRepeats(credits: Credit[]): Credit[] {
  return credits.filter(
    (credit, index) => credits.findIndex(({ what, by }) => what === credit.what && by === credit.by) === index,
  );
}

/** The checks of systems that must wait for the game's words and code. */
function checkContributions(
  { contributions }: Draft,
  { code, lines }: Language,
  bundle: Bundle | undefined,
  report: Report,
): void {
  for (const { asked = [], checkCode } of contributions.values()) {
    for (const { key, place } of asked) {
      if (!Object.hasOwn(lines, key))
        report.error(place, `There are no words for ${quote(key)}. Add it to text/${code}.jsonc.`);
    }
    checkCode?.(new Map([...(bundle?.sources ?? [])].map(([file, text]) => [file, withoutComments(text)])));
  }
}

async function finish(
  draft: Draft,
  { extras = [], debug, isQuick, isThorough, isTraced }: Additions,
  report: Report,
): Promise<Compiled | undefined> {
  const { kit, manifest, assembly, language, pictures } = draft;
  const added = [...extras, ...(debug ? ['tools/trace/page.ts'] : [])].map((page) => ({ name: page, page }));
  const code = { ...draft.code, isTraced: isTraced && !kit.packed, systems: [...(draft.code.systems ?? []), ...added] };
  const contributions = [...draft.contributions.values()];
  // The bundler is a process of its own, and works while the styles are read.
  const bundling = assembly || code.entry ? pageScript(kit, code, report) : undefined;
  const styles = stylesOf(draft, report);
  const bundle = await bundling;
  const asked = code.entry ? keysAskedIn(bundle?.sources ?? new Map()) : undefined;
  const languages = draft.words.languages(language.code, language.place, asked);
  checkContributions(draft, languages[0], bundle, report);
  const sources = [...(bundle?.sources.values() ?? []), ...Object.values(code.generated ?? {})];
  const credits = withoutRepeats([
    ...(manifest?.credits ?? []),
    ...(assembly?.credits ?? []),
    ...(pictures?.credits ?? []),
    ...styles.credits,
    ...(kit.bare ? [BAIZE] : [BAIZE, PREACT]),
    ...draft.systems.flatMap((system) => system.credits ?? []),
  ]);
  const recoloured = contributions.map(({ recolourings }) => recolourings).filter((each) => each !== undefined);
  const allText = JSON.stringify([languages, credits, assembly?.content, sources]);
  const style = await styles.finish(allText, recoloured.length > 0 ? recoloured.flat() : undefined);
  if (report.failed || !manifest || !assembly || !bundle) return undefined;

  const { id, version, cover, saved, renamed, options } = manifest;
  const data: GameData = {
    id,
    version,
    code: hashOfCode(assembly.origin === undefined ? sources : [assembly.origin]),
    languages,
    pictures: (await pictures?.addresses(code.entry !== undefined)) ?? {},
    cover,
    credits,
    saved,
    renamed,
    ...(options && { options }),
    content: assembly.content,
    ...Object.fromEntries([...draft.contributions].map(([name, { data }]) => [name, data])),
    solutions: draft.folder ? readSolutions(draft.folder, report) : undefined,
  };
  if (!cover && assembly.cover) {
    data.cover = KIT_COVER;
    data.pictures[KIT_COVER] = addressOf(svgPicture(assembly.cover));
  }
  const placeOfOption = (option: string) => draft.inManifest?.(['options', option]) ?? language.place;
  for (const found of await checkFixedOptions({ kit, code, data }, placeOfOption)) report.take(found);
  if (!isQuick) for (const found of await checkCode({ kit, code, data }, isThorough)) report.take(found);
  for (const { rehearsal } of isQuick || report.failed ? [] : contributions)
    if (rehearsal) for (const found of await checkRehearsal({ kit, code, data }, rehearsal)) report.take(found);
  const ownIcon = draft.icon && (await pictures?.addressAt(draft.icon.name, TAB_ICON));
  if (report.failed) return undefined;
  const icon = ownIcon ?? (assembly.icon && addressOf(svgPicture(assembly.icon)));
  const unpacker = isQuick || code.isTraced ? undefined : await unpackingScript();
  const allowed: Allowed = Object.assign({}, ...contributions.map((each) => each.allowed));
  const page = { kit, data, script: bundle.script, unpacker, style, icon, allowed };
  warnOfWeight(page, language.place, report);
  return {
    ...page,
    code,
    traced: new Traced(bundle, code),
    largeIcon: draft.icon?.picture,
    hasChart: contributions.some(({ chart }) => chart),
  };
}

/** There is no game if a fault stops the build. */
export async function compileGame(
  game: string,
  additions: Additions = {},
): Promise<{ game?: Compiled; diagnostics: Diagnostic[]; offers?: Offer[] }> {
  const report = new Report();
  try {
    const draft = await draftOf(game, report);
    const compiled = draft && (await finish(draft, additions, report));
    return { game: compiled, diagnostics: report.diagnostics, offers: report.offers };
  } catch (thrown) {
    reportFault(report, thrown);
    return { diagnostics: report.diagnostics };
  }
}

/** For a folder of games, and the studio: even a bug in Baize that one game trips must not stop the rest. */
export function compileSurviving(game: string, additions?: Additions): ReturnType<typeof compileGame> {
  return compileGame(game, additions).catch((thrown) => {
    const report = new Report();
    report.error(placeOf(game), `Baize itself failed on this game (${thrown}). Please report it, with the game.`);
    return { diagnostics: report.diagnostics };
  });
}
