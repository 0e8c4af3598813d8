// Shows JSON as a tree, which opens only as far as it is asked to.
import { useState } from 'preact/hooks';

const SHORT = 44;
const MOST_ITEMS = 500;

const plainOf = (_: string, value: unknown): unknown =>
  ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;

/** A value on one line, without the quotes round its names. */
export function brief(value: unknown): string {
  const text = JSON.stringify(value, plainOf) ?? 'null';
  return text.replace(/"(\w+)":|"(?:[^"\\]|\\.)*"|,/g, (all, name) => (name ? `${name}: ` : all === ',' ? ', ' : all));
}

function Branches({ value }: { value: object }) {
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return (
    <>
      {entries.slice(0, MOST_ITEMS).map(([name, item]) => (
        <Branch key={name} name={name} value={item} />
      ))}
      {entries.length > MOST_ITEMS && <div class="leaf soft">and {entries.length - MOST_ITEMS} more</div>}
    </>
  );
}

export function Branch({ name, value, opens = false }: { name: string; value: unknown; opens?: boolean }) {
  const [isOpen, setOpen] = useState(opens);
  const line = brief(value);
  if (typeof value !== 'object' || !value || line.length + name.length <= SHORT) {
    return (
      <div class="leaf">
        <b>{name}</b> <span class={typeof value}>{line}</span>
      </div>
    );
  }
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{name}</b> {Array.isArray(value) && <i>{value.length}</i>} {!isOpen && <span>{line.slice(0, 80)}</span>}
      </summary>
      {isOpen && <Branches value={value} />}
    </details>
  );
}

export const Tree = ({ value }: { value: unknown }) => (
  <div class="tree">
    {typeof value === 'object' && value && Object.keys(value).length > 0 ? (
      <Branches value={value} />
    ) : (
      <div class="leaf">{brief(value)}</div>
    )}
  </div>
);
