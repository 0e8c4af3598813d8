// The outlines that a kind can take when it has no picture, as SVG paths within 100 by 100.

export const SHAPES = {
  circle: 'M50 8a42 42 0 110 84 42 42 0 010-84z',
  square: 'M27 13h46q14 0 14 14v46q0 14-14 14H27q-14 0-14-14V27q0-14 14-14z',
  diamond: 'M45 6q5-6 10 0l31 39q4 5 0 10L55 94q-5 6-10 0L14 55q-4-5 0-10z',
  triangle: 'M43 13q7-11 14 0l37 62q6 12-7 12H13q-13 0-7-12z',
  star: 'M46 8q4-7 8 0l11 22 25 4q8 2 3 8L75 60l4 26q0 8-7 5L50 79 28 91q-7 3-7-5l4-26L7 42q-5-6 3-8l25-4z',
  heart: 'M50 26C58 4 95 8 95 38c0 22-24 39-41 52q-4 3-8 0C29 77 5 60 5 38 5 8 42 4 50 26z',
  drop: 'M47 5q3-4 6 0c11 16 30 35 30 57a33 33 0 01-66 0C17 40 36 21 47 5z',
  hexagon: 'M31 15h38q4 0 6 3l20 29q2 3 0 6L75 82q-2 3-6 3H31q-4 0-6-3L5 53q-2-3 0-6l20-29q2-3 6-3z',
  clover: 'M50 22C64-8 108 36 78 50c30 14-14 58-28 28C36 108-8 64 22 50-8 36 36-8 50 22z',
  moon: 'M52 7q7 0 3 6C41 36 62 63 87 54q7-2 5 5A44 44 0 1152 7z',
  cross: 'M42 6h16q7 0 7 7v22h22q7 0 7 7v16q0 7-7 7H65v22q0 7-7 7H42q-7 0-7-7V65H13q-7 0-7-7V42q0-7 7-7h22V13q0-7 7-7z',
  leaf: 'M85 9q6 0 6 6C92 62 66 92 15 91q-6 0-6-6C8 36 36 8 85 9z',
} as const;

export type Shape = keyof typeof SHAPES;
