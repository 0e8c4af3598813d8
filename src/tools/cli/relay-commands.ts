// The words and options of `baize relay`.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { USUAL_LIMITS } from '../../systems/online/relay/limits.ts';
import { whole } from './lab-commands.ts';

const USUAL_PORT = 8787;

/** To Node an empty host means every address, and an unset variable in a script must not open the relay to all. */
function host(text: string): string {
  if (text.trim()) return text.trim().replace(/^\[(.*)\]$/, '$1');
  throw new InvalidArgumentError('Give an address of this machine, or 0.0.0.0 for all.');
}

export function addRelayCommands(program: Command): void {
  program
    .command('relay')
    .description('run a server that brings players together by a room code')
    .argument('[game]', "a game's folder, to serve its page too")
    .option('--host <address>', 'where to listen; 0.0.0.0 lets other devices in', host, '127.0.0.1')
    .option('--port <n>', 'the port, or 0 for any that is free', whole(0, 65_535), USUAL_PORT)
    .addOption(new Option('--redis <url>', 'share rooms with other relays through Redis').env('BAIZE_REDIS'))
    .option('--rooms <n>', 'the most rooms at once', whole(1, 1_000_000), USUAL_LIMITS.rooms)
    .option('--rate <n>', 'the most messages a second from a guest', whole(1, 1_000_000), USUAL_LIMITS.rate)
    .option('--per-address <n>', 'the most connections from one address', whole(1, 1_000_000), USUAL_LIMITS.perAddress)
    .option('--expiry <seconds>', 'how long a room outlasts its host', whole(1, 2_592_000), USUAL_LIMITS.expiry)
    .option(
      '--proxies <n>',
      "how many proxies in front of it add to X-Forwarded-For, which then gives players' addresses",
      whole(0, 16),
    )
    .option('--behind-proxy', 'the same as --proxies 1')
    .option('--json', 'print { url, relay, port } as JSON once it is listening')
    .action(async (game, options) => (await import('./relay-run.ts')).relay(game, options));
}
