// Timing for the benchmarks. It counts the process's CPU time, so that a busy machine disturbs it less.

export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function rateOver(seconds, work) {
  const start = cpuSeconds();
  let done = 0;
  while (cpuSeconds() - start < seconds) done += work();
  return done / (cpuSeconds() - start);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * How many things `work` does in a second: the median of three windows, after a warm-up.
 * `work` returns how many it did, and should take a millisecond or more.
 */
export function perSecond(work, { warmUp = 1.5, window = 1 } = {}) {
  rateOver(warmUp, work);
  return median([0, 1, 2].map(() => rateOver(window, work)));
}

/** The same for several works, which take turns so that a change in the machine's speed touches them alike. */
export function perSecondByTurns(works) {
  for (const work of works) rateOver(1, work);
  const rounds = Array.from({ length: 11 }, () => works.map((work) => rateOver(0.2, work)));
  return works.map((_, at) => median(rounds.map((round) => round[at])));
}
