// How a goal to break, bring, make or fire something is put in words and shown.
import { phrase } from '../../../core/phrase.ts';
import { SPECIALS } from '../rules/piece.ts';
import type { Setup, Task } from '../rules/setup.ts';
import type { Content } from './content.ts';
import { ANY_KIND, lookFace } from './names.ts';

export function taskLook(content: Content, setup: Setup, { verb, of }: Task) {
  const look = (name: string, face: string) => ({ words: phrase(`match.goals.${verb}`, { name: phrase(name) }), face });
  if (verb === 'break' || verb === 'bring') {
    const { id, sort } = setup.covers[of - 1];
    return look(content.covers[id].name, lookFace({ kind: sort ? null : ANY_KIND, cover: id, coverLayers: 1 }));
  }
  // With no kind, a special shows as a pale piece, which stands for any colour.
  const special = SPECIALS[of - 1] ?? 'any';
  return look(`match.specials.${special}`, lookFace({ special }));
}
