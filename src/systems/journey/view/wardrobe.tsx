// The wardrobe of looks. Each is previewed with the kit's own faces, drawn as they would be in it.
import { own } from '../../../core/data.ts';
import { phrase } from '../../../core/phrase.ts';
import { LOCK } from '../../../player/icons.ts';
import { Icon, Picture, Sheet } from '../../../player/screens/parts.tsx';
import type { Look } from '../rules/book.ts';
import { isOwned, isWorn, lookPrice, progress } from '../rules/queries.ts';
import type { Move } from '../rules/state.ts';
import { Tick } from './briefing.tsx';
import { dressIn } from './dress.ts';
import { Amount } from './gains.tsx';
import { Purse } from './hud.tsx';
import { Headway, Section } from './parts.tsx';
import { askToBuy } from './questions.ts';
import { useGuide } from './screen-context.ts';

/** The side of each face in a preview, in CSS pixels, by how many there are. Three or four stand two by two. */
const SIDES = [0, 88, 66, 48];

/** With no `look`, it shows the game's own. A slot that changes no face is shown as a little page. */
export function LookPreview({ slot, look }: { slot: string; look?: Look }) {
  const { kit, shell } = useGuide();
  const art = shell.artIn(dressIn(look ? [look] : []));
  const faces = slot === 'page' ? [] : (kit.samples?.(slot) ?? []).slice(0, 4);
  const backdrop = own(shell.data.pictures, look?.backdrop ?? '');
  const tokens = ['table', 'table-light', 'paper', 'ink', 'accent', 'accent-deep'];
  const style = tokens.map((token) => `--${token}:${art.token(token)}`).join(';');
  return (
    <span class="swatch" style={style}>
      {backdrop && <img src={backdrop} alt="" draggable={false} />}
      {faces.map((name, index) => (
        <Picture
          key={index}
          shell={shell}
          name={`${name} ${look?.id}`}
          face={() => kit.board.face(name, art)}
          width={SIDES[Math.min(faces.length, 3)]}
        />
      ))}
      {faces.length === 0 && <span class="swatch-page" />}
    </span>
  );
}

function Terms({ look }: { look: Look }) {
  const guide = useGuide();
  const { unlock, currency = '' } = look;
  const price = lookPrice(guide, look);
  if (isOwned(guide, look.id)) return null;
  if (price !== undefined) {
    return (
      <span class="price">
        <Amount kind="currency" id={currency} text={price} />
      </span>
    );
  }
  return (
    <>
      <span class="tick shut">
        <Icon path={LOCK} />
      </span>
      {unlock && <small>{guide.goal(unlock)}</small>}
      {unlock && <Headway {...progress(guide, unlock)} />}
    </>
  );
}

function Hanger({ slot, look, worn }: { slot: string; look?: Look; worn?: Look }) {
  const guide = useGuide();
  const { say, can, play, tell } = guide;
  const id = (look ?? worn)?.id ?? '';
  // Wearing the look that is worn takes it off, which is how the plain one is chosen.
  const move: Move = look && !isOwned(guide, id) ? { type: 'buyLook', look: id } : { type: 'wear', look: id };
  const isChosen = look === worn;
  const isLocked = look && !isOwned(guide, id) && lookPrice(guide, look) === undefined;
  const choose = (): void => {
    if (isChosen) return;
    if (can(move) && look && move.type === 'buyLook') guide.shell.send('ask', askToBuy(guide, look));
    else if (can(move)) play(move);
    else tell(isLocked ? phrase('journey.locked', { name: phrase(look.name) }) : 'journey.shop.dear');
  };
  return (
    <button
      type="button"
      class="hanger"
      data-look={look?.id ?? ''}
      aria-pressed={isChosen}
      aria-disabled={!isChosen && !can(move)}
      onClick={choose}
    >
      <LookPreview slot={slot} look={look} />
      <b>{say(look?.name ?? 'journey.wardrobe.plain')}</b>
      {look?.text && !isLocked && <small>{say(look.text)}</small>}
      {isChosen ? <Tick /> : look && <Terms look={look} />}
    </button>
  );
}

export function Wardrobe() {
  const guide = useGuide();
  const { book, shell, say } = guide;
  // One that only an omen or a gift brings is not on show until it is owned.
  const looks = book.looks.filter(({ id, unlock, price }) => unlock || price !== undefined || isOwned(guide, id));
  return (
    <div class="wardrobe">
      <Sheet shell={shell} title={say('journey.wardrobe.title')}>
        <div class="purse">
          <Purse prices={looks.filter((look) => lookPrice(guide, look) !== undefined)} />
        </div>
        <div class="racks">
          {Array.from(new Set(looks.map(({ slot }) => slot)), (slot) => {
            const rack = looks.filter((look) => look.slot === slot);
            const worn = rack.find(({ id }) => isWorn(guide, id));
            return (
              <Section key={slot} title={say(`journey.slots.${slot}`)}>
                <div class="rack">
                  {[undefined, ...rack].map((look) => (
                    <Hanger key={look?.id ?? ''} {...{ slot, look, worn }} />
                  ))}
                </div>
              </Section>
            );
          })}
        </div>
      </Sheet>
    </div>
  );
}
