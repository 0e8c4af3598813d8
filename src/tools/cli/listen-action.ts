// What `baize listen` prints.
import { Fault, hasErrors, Report } from '../../content/diagnostics.ts';
import { linesOf, sheetOf } from '../lab/report/sheets.ts';
import { type EffectReading, type Hearing, listenTo, SLICE_LIMIT_MS, SLOWDOWN } from '../playtest/listen.ts';
import { FAULT_IN_GAME, say, sayJson, showDiagnostics, withProgress } from './output.ts';

const LEVELS = {
  Name: ({ name }: EffectReading) => name,
  'Loudness (LUFS)': ({ loudness }: EffectReading) => loudness.toFixed(1),
  'Peak (dB)': ({ peak }: EffectReading) => peak.toFixed(1),
  'Under 50 Hz (dB)': ({ rumble }: EffectReading) => rumble.toFixed(1),
};

function show({ music, effects, diagnostics }: Hearing): void {
  const sheets = [
    sheetOf('Effects', effects, LEVELS),
    sheetOf('Music', music, {
      ...LEVELS,
      'Under effects (dB)': ({ underEffects }) => underEffects?.toFixed(1),
      'Slowest slice (ms)': ({ sliceMs }) => sliceMs.toFixed(1),
    }),
  ];
  if (music.length > 0) {
    for (const sheet of sheets) for (const line of [...linesOf(sheet), '']) say(line);
    say(
      `A slice is 0.1 s of sound. Its time here is multiplied by ${SLOWDOWN}, and may be up to ${SLICE_LIMIT_MS} ms.`,
    );
  }
  if (diagnostics.length > 0) showDiagnostics(diagnostics);
  else say('No faults found.');
}

export async function listen(game: string, { out, json }: { out?: string; json?: boolean }): Promise<void> {
  const hearing = await withProgress((progress) => listenTo(game, { out, progress })).catch((thrown): Hearing => {
    if (!(thrown instanceof Fault)) throw thrown;
    const report = new Report();
    report.error(thrown.place, thrown.message);
    return { music: [], effects: [], effectsLoudness: null, diagnostics: report.diagnostics };
  });
  if (json) sayJson(hearing);
  else show(hearing);
  if (hasErrors(hearing.diagnostics)) process.exitCode = FAULT_IN_GAME;
}
