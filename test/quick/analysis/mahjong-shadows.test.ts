// A shuffle may move a tile to the next layer of its own stack. Its shadow has then moved, and not slipped in a pile.
import { expect, it } from 'vitest';
import { faceFor } from '../../../src/kits/mahjong/view/faces.ts';
import { DEPTH } from '../../../src/kits/mahjong/view/geometry.ts';
import { pose } from '../../../src/stage/scene.ts';
import { tabletopOf, traceOf } from './support.ts';

it("does not take mahjong's shadows on two layers for one pile", async () => {
  const on = (layer) => pose('shadow', 100 - layer * DEPTH.x, 100 - layer * DEPTH.y, { layer });
  const { findings } = await traceOf(
    tabletopOf({
      before: { moved: on(0), still: on(1) },
      after: { moved: on(1), still: on(0) },
      beats: [],
      board: { face: (name, art) => faceFor({}, name, art) },
    }),
  );
  expect(findings.map(({ kind }) => kind)).not.toContain('pile');
});
