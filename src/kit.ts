// `baize/kit`: what a kit's content/ folder may use. It runs in Node, so a page may import only its types.
export { z } from 'zod';
export { currencies } from './content/currencies.ts';
export { Fault, type Place, type Report } from './content/diagnostics.ts';
export type { EditorProps } from './content/editor.ts';
export { checkEffects, effectsField } from './content/effects.ts';
export { colour, id, picture, reference, whole, words } from './content/fields.ts';
export { type Generator, mechanicsAt } from './content/generator.ts';
export {
  type Assembly,
  defineKind,
  defineKit,
  type Imported,
  type Kind,
  type Kit,
  type Reading,
  type SourceFile,
  sortedByOrder,
  type Thing,
  type VenueTerms,
} from './content/kit.ts';
export { listOf, quote, suggest } from './content/names.ts';
export type { Situation } from './content/situation.ts';
export type { SourceEditorProps } from './content/source-editor.ts';
export { decodeText } from './content/text.ts';
export type { EffectContext } from './core/effects/effect.ts';
