// A maker's chapters of How to play: how generated blocks get among them, and how their words are marked.
import type { Chapter } from '../../../player/tabletop.ts';

interface Block {
  readonly text?: string;
  readonly picture?: string;
  readonly faces?: readonly string[];
  /** The key of a generated chapter's title. */
  readonly generated?: string;
}

export interface Guidebook {
  readonly chapters: ReadonlyArray<{ readonly title: string; readonly blocks: readonly Block[] }>;
  readonly keepsRest: boolean;
}

/** A generated chapter that is being held back gives nothing, and a chapter with nothing in it is left out. */
export function chaptersOf({ chapters, keepsRest }: Guidebook, generated: readonly Chapter[]): Chapter[] {
  const rest = new Set(generated);
  const itemsOf = ({ text, generated: key, ...beside }: Block): Chapter['items'] => {
    if (text !== undefined) return [{ text, ...beside }];
    const chapter = generated.find(({ title }) => title === key);
    if (chapter) rest.delete(chapter);
    return chapter?.items ?? [];
  };
  const own = chapters.map(({ title, blocks }) => ({
    title,
    items: ([] as Chapter['items']).concat(...blocks.map(itemsOf)),
  }));
  return [...own, ...(keepsRest ? Array.from(rest) : [])].filter(({ items }) => items.length > 0);
}

export type Run = string | { readonly tag: 'b' | 'i' | 'br'; readonly runs: readonly Run[] };

const MARKED = /(\*\*\S(?:.*?\S)?\*\*(?!\*)|\*[^\s*](?:[^*\n]*[^\s*])?\*|\n)/;

/** Splits a paragraph at its marks. A star that has no partner stays a star. */
export const runsOf = (text: string): Run[] =>
  text
    .split(MARKED)
    .map((part, index): Run => {
      if (index % 2 === 0) return part;
      if (part === '\n') return { tag: 'br', runs: [] };
      const stars = part.startsWith('**') ? 2 : 1;
      return { tag: stars === 2 ? 'b' : 'i', runs: runsOf(part.slice(stars, -stars)) };
    })
    .filter((run) => run !== '');
