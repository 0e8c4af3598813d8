// Finds the lowest point of a smooth function of a few dozen numbers, by BFGS with a backtracking line search.

export type Objective = (point: readonly number[]) => { value: number; slope: number[] };

const MOST_STEPS = 300;
/** A step that gains less than this ends the search. It is in the function's own units, such as log-likelihood. */
const SETTLED = 1e-4;

export function dot(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index] * b[index];
  return total;
}

/** Corrects an estimate of the inverse Hessian, given a step and the change in slope that came with it. */
function corrected(inverse: number[][], step: number[], change: number[]): number[][] {
  const curve = dot(step, change);
  if (curve <= 1e-12) return inverse;
  const pushed = inverse.map((row) => dot(row, change));
  const scale = (1 + dot(change, pushed) / curve) / curve;
  return inverse.map((row, i) =>
    row.map((cell, j) => cell + scale * step[i] * step[j] - (pushed[i] * step[j] + step[i] * pushed[j]) / curve),
  );
}

export function minimise(objective: Objective, start: readonly number[]): number[] {
  let point = [...start];
  let here = objective(point);
  const first = 1 / Math.max(1, Math.hypot(...here.slope));
  let inverse = point.map((_, i) => point.map((_, j) => (i === j ? first : 0)));
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    let step = inverse.map((row) => -dot(row, here.slope));
    const moved = () => point.map((value, index) => value + step[index]);
    let there = objective(moved());
    for (let halvings = 0; !(there.value <= here.value + 1e-4 * dot(step, here.slope)); halvings++) {
      if (halvings === 40) return point;
      step = step.map((part) => part / 2);
      there = objective(moved());
    }
    const gain = here.value - there.value;
    inverse = corrected(
      inverse,
      step,
      there.slope.map((slope, index) => slope - here.slope[index]),
    );
    [point, here] = [moved(), there];
    if (gain < SETTLED) break;
  }
  return point;
}
