// The types of screen.js.
export const hasScreen: boolean;
export function show(address: string): void;
