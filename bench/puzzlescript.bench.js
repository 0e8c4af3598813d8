// Turns per second on the workloads of the PuzzleScript conformance data, which lies beside the project. Each is
// compared with the reference's recorded figure, and with the npm package `puzzlescript` in this same run.
import { compile } from '../dist/kits/puzzlescript/index.js';
import { cpuSeconds } from './measure.js';
import { EPISODE_INPUTS, hasData, inputStream, readShared, turnsPerSecond } from './puzzlescript-work.js';

/** The package cannot be made win-proof, so a win ends its episode early. Gives nothing if it cannot play the game. */
async function packageRate(source, level) {
  const { Parser, GameEngine, EmptyGameEngineHandler } = (await import('puzzlescript')).default;
  const nextInput = inputStream();
  const rateOver = async (engine, seconds) => {
    const start = cpuSeconds();
    let turns = 0;
    while (cpuSeconds() - start < seconds) {
      engine.setLevel(level, null);
      for (let count = 0; count < EPISODE_INPUTS && engine.getCurrentLevelNum() === level; count++) {
        engine.press(nextInput().toUpperCase());
        do {
          await engine.tick();
          turns++;
        } while (engine.hasAgain() && cpuSeconds() - start < 2 * seconds);
      }
    }
    return turns / (cpuSeconds() - start);
  };
  try {
    const engine = new GameEngine(Parser.parse(source).data, new EmptyGameEngineHandler());
    await rateOver(engine, 1);
    return await rateOver(engine, 1);
  } catch (error) {
    console.error(`The npm package could not play a workload: ${String(error).split('\n')[0]}`);
    return undefined;
  }
}

const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export default async function bench() {
  if (!hasData()) return [];
  const workloads = JSON.parse(readShared('puzzlescript/benchmarks.json')).map((workload) => {
    const source = readShared(`puzzlescript/games/${workload.game}`);
    const start = cpuSeconds();
    const { game } = compile(source);
    return { ...workload, name: workload.game.replace('.txt', ''), source, game, ms: (cpuSeconds() - start) * 1000 };
  });
  for (const workload of workloads) workload.rate = turnsPerSecond(workload.game, workload.level);
  process.env.NODE_ENV = 'production'; // The package's README says that it is ten times as fast like this.
  for (const workload of workloads) workload.packageRate = await packageRate(workload.source, workload.level);

  const played = workloads.filter((workload) => workload.packageRate);
  const rates = (list, title, baselineOf, times) =>
    list.map((workload) => ({
      name: `puzzlescript ${workload.name}${title}`,
      value: workload.rate,
      unit: 'turns/s',
      baseline: baselineOf(workload),
      target: times && times * baselineOf(workload),
    }));
  const mean = (results, title, times) => {
    const baseline = geometricMean(results.map((result) => result.baseline));
    const value = geometricMean(results.map((result) => result.value));
    return {
      name: `puzzlescript geometric mean${title}`,
      value,
      unit: 'turns/s',
      baseline,
      target: times && times * baseline,
    };
  };
  const recorded = rates(workloads, '', (workload) => workload.referenceTurnsPerSecond, 3);
  const beside = rates(played, ' v npm', (workload) => workload.packageRate);
  // Only the first of ours is the first compile in its process, as each of the reference's was.
  const compiles = workloads.map(({ name, ms, referenceColdCompileMs }, index) => ({
    name: `puzzlescript compile ${name}${index === 0 ? ', cold' : ''}`,
    value: ms,
    unit: 'ms',
    baseline: index === 0 ? referenceColdCompileMs : undefined,
  }));
  return [
    ...recorded,
    mean(recorded, '', 10),
    ...beside,
    ...(played.length > 0 ? [mean(beside, ' v npm')] : []),
    ...compiles,
  ];
}
