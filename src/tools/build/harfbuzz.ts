// Cuts a font down to some characters, with HarfBuzz as WebAssembly. Its objects are numbers: places in its memory.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

type Calls = Record<string, (...numbers: number[]) => number>;

const WRITABLE_MEMORY = 2;
const LAYOUT_FEATURES = 6;
const NO_HINTING = 1;

let compiled: WebAssembly.Module | undefined;

/** Takes and gives a bare font, and throws if it is broken. Hints are dropped, and every layout feature is kept. */
export function subsetOf(font: Uint8Array, characters: string): Buffer {
  compiled ??= new WebAssembly.Module(
    readFileSync(createRequire(import.meta.url).resolve('harfbuzzjs/dist/harfbuzz-subset.wasm')),
  );
  // Each font has a memory of its own, so nothing need be freed and a broken one cannot spoil the next.
  const { exports } = new WebAssembly.Instance(compiled);
  const calls = exports as Calls;
  const bytesAt = (start: number, length: number) =>
    new Uint8Array((exports.memory as WebAssembly.Memory).buffer, start, length);
  calls._initialize();

  const start = calls.malloc(font.length);
  bytesAt(start, font.length).set(font);
  const face = calls.hb_face_create(calls.hb_blob_create(start, font.length, WRITABLE_MEMORY, 0, 0), 0);

  const wanted = calls.hb_subset_input_create_or_fail();
  const features = calls.hb_subset_input_set(wanted, LAYOUT_FEATURES);
  calls.hb_set_clear(features);
  calls.hb_set_invert(features);
  calls.hb_subset_input_set_flags(wanted, NO_HINTING);
  const points = calls.hb_subset_input_unicode_set(wanted);
  for (const character of characters) calls.hb_set_add(points, character.codePointAt(0) ?? 0);

  const subset = calls.hb_subset_or_fail(face, wanted);
  const blob = subset && calls.hb_face_reference_blob(subset);
  const length = blob && calls.hb_blob_get_length(blob);
  if (!length) throw new Error('HarfBuzz cannot read this font.');
  return Buffer.from(bytesAt(calls.hb_blob_get_data(blob, 0), length));
}
