// Takes a command as people type and paste it: with either kind of slash, and with what shells and word processors add.
import { existsSync } from 'node:fs';
import { parse, sep } from 'node:path';
import type { Command } from 'commander';
import { listOf } from '../../content/names.ts';
import { find, isAddress, isFolder, shown } from '../build/disk.ts';

/** What the help calls an argument or an option's value, where it is a path. */
const PATH = /^(game|dir|file|path|logs)$/;
const TO_PLAY = /unknown command '(run|play|start|serve|open|preview)'/;

/** The words of a command line, as they were meant. */
export function meantWords(words: readonly string[]): string[] {
  return words.flatMap((word) => {
    // On Windows the backslash in ".\my game\" takes the quote for itself, and the rest of the line follows it in.
    const [, folder, rest] = /^([^"]+)"((?: [^"]*)?)$/.exec(word) ?? [];
    if (folder && !existsSync(word) && isFolder(shown(folder))) return [folder, ...rest.split(' ').filter(Boolean)];
    return word.replace(/^-?[–—]-?(?=[a-z]+(-[a-z]+)?(=|$))/, '--');
  });
}

function meantPath(typed: string, called: string): string {
  if (isAddress(typed) || existsSync(typed)) return typed;
  const path = typed.replace(/^[“‘](.*)[”’]$/, '$1').replaceAll('\\', sep);
  // Only a game is looked for in another letter case: any other path may be of something new.
  if (called !== 'game' || existsSync(path)) return path;
  const { root } = parse(path);
  return find(root || '.', path.slice(root.length)) ?? path;
}

/** Puts right every path that a command was given, before it runs. */
export function mendPaths(command: Command): void {
  const mended = (value: unknown, called: string): unknown => {
    if (Array.isArray(value)) return value.map((each) => mended(each, called));
    return typeof value === 'string' && value !== '' && PATH.test(called) ? meantPath(value, called) : value;
  };
  command.registeredArguments.forEach((argument, index) => {
    command.processedArgs[index] = mended(command.processedArgs[index], argument.name());
  });
  for (const option of command.options) {
    const name = option.attributeName();
    const value = command.getOptionValue(name);
    const called = /[<[](\w+)/.exec(option.flags)?.[1] ?? '';
    if (value !== undefined && PATH.test(called)) command.setOptionValueWithSource(name, mended(value, called), 'cli');
  }
}

/** The parser's own message of wrong usage, with the likely cure. */
export function withCure(message: string, program: Command): string {
  const command = program.commands.find((each) => each.name() === program.args[0]);
  const lacking = command?.options.find(({ flags }) => message.includes(`required option '${flags}'`));
  const cured = (cure: string) => `${message.split('\n')[0].replace(/\.?$/, '.')}\n${cure}\n`;
  if (lacking?.argChoices) return cured(`Add ${lacking.long} and one of ${listOf(lacking.argChoices)}.`);
  if (lacking) return cured(`Add ${lacking.long} and ${lacking.description}.`);
  if (message.includes('too many arguments')) return cured('Put a name that has spaces in "double quotes".');
  if (message.includes("required argument 'game'")) return cured("Name the game's folder, or . if you are in it.");
  return TO_PLAY.test(message) ? cured('To play a game, run: npx baize dev GAME') : message;
}
