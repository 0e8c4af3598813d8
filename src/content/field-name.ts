// Names a field by its path. It stands alone, since the studio's page needs it and cannot carry a reader of files.
import type { Path } from './kit.ts';

/** `goals[2].kind` */
export const fieldOf = (path: Path): string =>
  path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index > 0 ? `.${step}` : step)).join('');
