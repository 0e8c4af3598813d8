// Currencies are paid by boards and spent between them, so kits and systems share this kind of content.
import { z } from 'zod';
import { DRAWN, picture, whole, words } from './fields.ts';
import { defineKind } from './kit.ts';

export const currencies = defineKind({
  name: 'currencies',
  one: 'currency',
  schema: z.strictObject({
    name: words('count').describe('What players call it. A file in text/ can give it plural forms.'),
    picture: picture(DRAWN.piece).optional().describe('Shown beside each amount.'),
    lasting: z.boolean().default(false).describe('Whether it is kept from one journey to the next.'),
    start: whole(0, 1_000_000).default(0).describe('How much a journey begins with.'),
  }),
  template: (title) => `// A currency is given by the verb "give", and spent on a journey.
{
  "name": ${JSON.stringify(title)},
  // A lasting currency is kept when a journey ends.
  "lasting": false,
  "start": 0
}
`,
});
