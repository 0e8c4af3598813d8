// Paints a level, with the glyphs of LEGEND or object by object.
import { useState } from 'preact/hooks';
import { oneSquare, Picture, squaresOfLevel } from './canvas.tsx';
import { Easel } from './easel.tsx';
import { type Brush, paintLevel, resizeLevel, type Side, shiftLevel } from './level-edits.ts';
import { Action, nameOf, type PanelProps, Swatch } from './parts.tsx';

const SIDES: Side[] = ['left', 'right', 'top', 'bottom'];

export function LevelPainter({ outline, level, ...shared }: PanelProps & { level: number }) {
  const glyphs = [...outline.glyphs.keys()];
  const [chosen, setBrush] = useState<Brush>();
  const isKnown =
    chosen && ('glyph' in chosen ? glyphs.includes(chosen.glyph) : chosen.object < outline.objects.length);
  const brush = isKnown ? chosen : { glyph: glyphs[1] ?? glyphs[0] ?? '' };
  const rubber: Brush = 'glyph' in brush ? { glyph: '' } : { ...brush, isRemoved: true };
  const rows = outline.rowsOf(level);
  const squareOf = outline.squaresIn(rows);
  const describe = (glyph: string) =>
    squareOf(glyph)
      .map((object) => nameOf(outline, object))
      .join(', ');
  const resize = (side: Side, by: 1 | -1) => () => shared.change(resizeLevel(outline, level, side, by));
  return (
    <>
      <Easel
        {...shared}
        label={`Level ${level + 1}`}
        rows={rows}
        backdrop={outline.backdrop}
        paint={(cells, isRubbing) => paintLevel(outline, level, cells, isRubbing ? rubber : brush)}
        pick={(glyph) =>
          setBrush({ glyph: glyphs.find((each) => outline.folded(each) === outline.folded(glyph)) ?? '' })
        }
        move={(shift) => shiftLevel(outline, level, shift)}
        describe={describe}
      >
        <Picture outline={outline} squares={squaresOfLevel(outline, level)} />
      </Easel>
      <div class="ps-tray">
        <h3>Squares</h3>
        <div class="ps-swatches">
          {glyphs.map((glyph) => (
            <Swatch
              key={glyph}
              name={`${glyph} = ${describe(glyph)}`}
              isChosen={'glyph' in brush && brush.glyph === glyph}
              onClick={() => setBrush({ glyph })}
            >
              <Picture outline={outline} squares={oneSquare(squareOf(glyph))} />
              <kbd>{glyph}</kbd>
            </Swatch>
          ))}
        </div>
        <h3 title="An object joins what is on a square. LEGEND gets a new character if the square needs one.">
          Objects
        </h3>
        <div class="ps-swatches">
          {outline.things.map(({ id }) => (
            <Swatch
              key={id}
              name={`Add ${nameOf(outline, id)}`}
              isChosen={'object' in brush && brush.object === id}
              onClick={() => setBrush({ object: id })}
            >
              <Picture outline={outline} squares={oneSquare([id])} />
            </Swatch>
          ))}
        </div>
        <h3>
          {rows[0].length} × {rows.length}
        </h3>
        <div class="ps-sides">
          {SIDES.map((side) => (
            <span key={side}>
              {side}
              <Action label={`Shrink at the ${side}`} onClick={resize(side, -1)}>
                −
              </Action>
              <Action label={`Grow at the ${side}`} onClick={resize(side, 1)}>
                +
              </Action>
            </span>
          ))}
        </div>
      </div>
    </>
  );
}
