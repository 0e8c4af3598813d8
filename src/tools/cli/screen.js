// Opening a page in the browser of whoever ran a command. It is JavaScript so that scripts can use it before a build.
import { spawn } from 'node:child_process';

const OPENERS = { darwin: 'open', win32: 'explorer' };
const { CI, DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env;

export const hasScreen = !CI && (process.platform in OPENERS ? !SSH_CONNECTION : Boolean(DISPLAY || WAYLAND_DISPLAY));

/** Print the address too, for nothing may be able to open it. */
export function show(address) {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [address], { detached: true, stdio: 'ignore' })
    .on('error', () => {})
    .unref();
}
