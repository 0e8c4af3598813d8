// Draws an object's sprite, and chooses its colours.
import { useRef, useState } from 'preact/hooks';
import { COLOUR_NAMES } from '../../compiler/meaning/palettes.ts';
import { MAX_COLOURS } from '../../compiler/meaning/sprites.ts';
import { oneSquare, Picture } from './canvas.tsx';
import { Easel } from './easel.tsx';
import { withCells, withShift } from './level-edits.ts';
import { Action, nameOf, type PanelProps, Swatch } from './parts.tsx';
import { canRemoveColour, drawSprite, ownerOf, removeColour, setColour, spriteOf } from './sprite-edits.ts';

const CLEAR = '.';
/** The palette has each grey under two spellings. */
const NAMED = COLOUR_NAMES.filter((name) => !name.includes('gray'));

export function SpriteEditor({ outline, object, ...shared }: PanelProps & { object: number }) {
  const { change } = shared;
  const { colours } = outline.objects[object];
  const [chosen, setInk] = useState('0');
  const isMixing = useRef(false);
  const ink = chosen === CLEAR || Number(chosen) < colours.length ? chosen : '0';
  const index = Number(ink);
  const rows = spriteOf(outline, object);
  const owner = ownerOf(outline, object);
  const colourOf = (text: string) => outline.palette.readOne({ text, spelling: text, line: 1, column: 1 });
  const addColour = (): void => {
    const unused = NAMED.find((name) => !colours.includes(colourOf(name) ?? '')) ?? NAMED[0];
    change(setColour(outline, object, colours.length, unused));
    setInk(`${colours.length}`);
  };
  // The browser's picker tells of every shade that it is dragged through, and they are undone together.
  const mix = (colour: string): void => {
    change(setColour(outline, object, index, colour), isMixing.current);
    isMixing.current = true;
  };
  return (
    <>
      <Easel
        {...shared}
        label={`The sprite of ${nameOf(outline, object)}`}
        rows={rows}
        paint={(cells, isRubbing) =>
          drawSprite(
            outline,
            object,
            withCells(rows, cells, () => (isRubbing ? CLEAR : ink)),
          )
        }
        move={(shift) => drawSprite(outline, object, withShift(rows, shift, CLEAR))}
        pick={setInk}
        describe={(pixel) => colours[Number(pixel)] ?? 'clear'}
      >
        <Picture outline={outline} squares={oneSquare([object])} />
      </Easel>
      {owner !== outline.things[object].entry && (
        <p class="ps-status">This is a copy of {owner.name.spelling}, so drawing here changes both.</p>
      )}
      <div class="ps-tray">
        <h3>Colours</h3>
        <div class="ps-swatches">
          <Swatch name="Clear" isChosen={ink === CLEAR} onClick={() => setInk(CLEAR)} />
          {colours.map((colour, at) => (
            <Swatch
              key={at}
              name={`Colour ${at}`}
              colour={colour}
              isChosen={at === index}
              onClick={() => setInk(`${at}`)}
            >
              <kbd>{at}</kbd>
            </Swatch>
          ))}
          <Action label="Add a colour" disabled={colours.length >= MAX_COLOURS} onClick={addColour}>
            +
          </Action>
          <Action
            label="Remove this colour"
            disabled={ink === CLEAR || !canRemoveColour(outline, object)}
            onClick={() => change(removeColour(outline, object, index))}
          >
            −
          </Action>
        </div>
        <h3>Change to</h3>
        <fieldset class="ps-swatches small" disabled={ink === CLEAR}>
          {NAMED.map((name) => (
            <Swatch
              key={name}
              name={name}
              colour={colourOf(name)}
              onClick={() => change(setColour(outline, object, index, name))}
            />
          ))}
          <input
            type="color"
            aria-label="Any colour"
            title="Any colour"
            value={/^#\w{6}/.exec(colours[index] ?? '')?.[0] ?? '#000000'}
            onInput={({ currentTarget }) => mix(currentTarget.value)}
            onChange={() => {
              isMixing.current = false;
            }}
          />
        </fieldset>
      </div>
    </>
  );
}
