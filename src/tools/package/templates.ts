// The files that wrappers are made from, which lie beside the code of their targets.
import { readText } from '../build/disk.ts';
import { ownFile } from '../build/home.ts';

/** By its path in this folder. Its lines end alike however it was checked out. */
export const template = (path: string): string => readText(ownFile(`tools/package/${path}`)).replaceAll('\r\n', '\n');

export const jsonOf = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
