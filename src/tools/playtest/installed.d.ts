// The types of installed.js.
export function onPath(command: string): string | undefined;
/** The one that CHROME_PATH names, an installed one, or Playwright's. Rejects if CHROME_PATH names nothing. */
export function findBrowser(): Promise<string | undefined>;
