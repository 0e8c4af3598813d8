// What `baize relay` does and prints, from its start to the signal that ends it.
import { networkInterfaces } from 'node:os';
import { type Diagnostic, Report } from '../../content/diagnostics.ts';
import { isLoopback } from '../../systems/online/relay/address-limits.ts';
import { SERVED } from '../../systems/online/relay/page.ts';
import { type Relay, type Settings, startRelay } from '../../systems/online/relay/server.ts';
import { StartError } from '../../systems/online/relay/start-error.ts';
import { complain, say, sayJson, showDiagnostics } from './output.ts';

const FAULT = 1;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

async function buildPage(folder: string): Promise<{ page?: string; diagnostics: Diagnostic[] }> {
  const [{ compileGame }, { pageOf }, { placeOf }] = await Promise.all([
    import('../build/compile.ts'),
    import('../build/html.ts'),
    import('../build/disk.ts'),
  ]);
  const { game, diagnostics } = await compileGame(folder);
  if (!game) return { diagnostics };
  if (game.code.isOnline) return { page: pageOf(game, SERVED), diagnostics };
  const report = new Report();
  report.error(placeOf(folder), 'This game is not played online. Add "online": {} to its game.jsonc.');
  return { diagnostics: [...diagnostics, ...report.diagnostics] };
}

/** Each `HOST:PORT` at which it can be reached, with those that other devices can use first. */
function addressesOf({ address, port }: Relay): string[] {
  const outer = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  const addresses = EVERY_ADDRESS.includes(address) ? [...outer.map((each) => each.address), '127.0.0.1'] : [address];
  return addresses.map((each) => `${each.includes(':') ? `[${each}]` : each}:${port}`);
}

function announce(running: Relay, hasPage: boolean, json?: boolean): void {
  const addresses = addressesOf(running);
  if (json) sayJson({ url: `http://${addresses[0]}/`, relay: `ws://${addresses[0]}/`, port: running.port });
  else {
    for (const address of addresses) say(hasPage ? `Play at http://${address}/` : `Relay at ws://${address}/`);
    if (isLoopback(running.address)) complain('Only this machine can reach it. For other devices, add --host 0.0.0.0');
    complain('Press Ctrl+C to stop.');
  }
}

export async function relay(game: string | undefined, { json, ...settings }: Settings & { json?: boolean }) {
  const { page, diagnostics = [] } = game === undefined ? {} : await buildPage(game);
  showDiagnostics(diagnostics);
  if (game !== undefined && page === undefined) {
    if (json) sayJson({ diagnostics });
    process.exitCode = FAULT;
    return;
  }
  try {
    const running = await startRelay({ ...settings, page, log: complain });
    const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
    announce(running, page !== undefined, json);
    await stopped;
    await running.close();
    complain('Stopped.');
  } catch (thrown) {
    if (!(thrown instanceof StartError)) throw thrown;
    complain(`error: ${thrown.message}`);
    process.exitCode = FAULT;
  }
}
