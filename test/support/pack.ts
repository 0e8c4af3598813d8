// Baize as it reaches a user: a clean repository of the checkout, and the tarball that is packed from one.
import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../package/support.ts';
import { ROOT, scratch } from './folders.ts';

/** A repository of the checkout's files as they stand, with nothing that is built or installed. */
export async function freshRepository(): Promise<string> {
  const folder = scratch();
  const files = (await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0');
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  const commit = '-c user.name=Test -c user.email=test@example.com commit -q --no-gpg-sign --no-verify -m Test';
  for (const words of ['init -q', 'add .', commit]) await run(folder, 'git', ...words.split(' '));
  return folder;
}

/** Builds and packs a repository with the checkout's dependencies. Installing from git proves that they can be had. */
export async function tarballOf(repository: string): Promise<string> {
  symlinkSync(join(ROOT, 'node_modules'), join(repository, 'node_modules'), 'junction');
  await run(repository, 'npm', 'pack');
  return join(
    repository,
    readdirSync(repository).find((name) => name.endsWith('.tgz')),
  );
}
