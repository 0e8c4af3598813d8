// Easings bend time. Each takes 0 to 0 and 1 to 1.

export type Easing = (t: number) => number;

export const easeIn: Easing = (t) => t * t;

export const easeOut: Easing = (t) => 1 - (1 - t) ** 3;

export const easeInOut: Easing = (t) => t * t * (3 - 2 * t);

/** Goes about a tenth too far, and settles back. */
export const overshoot: Easing = (t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;
