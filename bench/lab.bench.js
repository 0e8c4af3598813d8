// Noughts and crosses through the public contract, beside boardgame.io in the same run. Both engines run the example's own
// test for a line, and both searches play out at random.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';
import { searchFrom } from '../dist/core/bots/tree.js';
import { Random } from '../dist/core/random.js';
import { Table } from '../dist/index.js';
import { cpuSeconds, median, perSecond } from './measure.js';

// Otherwise boardgame.io would make the checks of its development mode.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const { INVALID_MOVE } = require('boardgame.io/core');
const { MCTSBot } = require('boardgame.io/ai');

const ITERATIONS = 1000;

const example = (path) => fileURLToPath(new URL(`../examples/${path}`, import.meta.url));
const { code } = transformSync(readFileSync(example('tictactoe/src/rules.ts'), 'utf8'), { loader: 'ts' });
const { rules, lineOf } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const emptySquares = ({ squares }) => [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((at) => squares[at] === null);

const rival = {
  setup: () => ({ squares: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, square) {
      if (G.squares[square] !== null) return INVALID_MOVE;
      G.squares[square] = playerID;
    },
  },
  endIf({ G, ctx }) {
    if (lineOf(G)) return { winner: ctx.currentPlayer };
    if (!G.squares.includes(null)) return { draw: true };
  },
  ai: { enumerate: (G) => emptySquares(G).map((square) => ({ move: 'mark', args: [square] })) },
};

const random = Random.seeded('bench');

/** Whole games, each from a new table: list the moves, check one, copy the state, play it and log it. */
function ourGames() {
  let moves = 0;
  for (let game = 0; game < 200; game++) {
    let table = Table.start(rules, null, { seed: `${game}` });
    for (let seat = 0; !table.outcome(); seat = 1 - seat, moves++) {
      table = table.play(random.pick(table.moves(seat)), seat).table;
    }
  }
  return moves;
}

function theirGames(client) {
  let moves = 0;
  for (client.reset(); !client.getState().ctx.gameover; moves++) {
    client.moves.mark(random.pick(emptySquares(client.getState().G)));
  }
  return moves;
}

function ourSearch(searched) {
  const table = Table.start(searched, null, { seed: 'bench' });
  return perSecond(() => searchFrom(table, 0, random).run(ITERATIONS).iterations);
}

async function theirSearch(state) {
  const bot = new MCTSBot({ game: rival, enumerate: rival.ai.enumerate, iterations: ITERATIONS, playoutDepth: 50 });
  const rates = [];
  for (let run = 0; run < 9; run++) {
    const start = cpuSeconds();
    await bot.play(state, '0');
    rates.push(ITERATIONS / (cpuSeconds() - start));
  }
  // The first runs are the warm-up.
  return median(rates.slice(4));
}

export default async function () {
  const client = Client({ game: rival, debug: false });
  client.start();
  const searches = await theirSearch(client.getState());
  const moves = perSecond(() => theirGames(client));
  const iterations = { unit: 'iterations/s', baseline: searches };
  return [
    { name: 'lab.tableMoves', value: perSecond(ourGames), unit: 'moves/s', baseline: moves, target: 20 * moves },
    { name: 'lab.treeSearch', value: ourSearch({ ...rules, rate: undefined }), ...iterations, target: 50 * searches },
    { name: 'lab.treeSearch.withHunches', value: ourSearch(rules), ...iterations },
  ];
}
