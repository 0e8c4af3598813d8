// Moves that a test needs to be allowed.

/** The table after a move or an undo. */
export function after(played) {
  if (!played.ok) throw new Error(played.reason);
  return played.table;
}

export function play(table, move, seat?: number) {
  const played = table.play(move, seat);
  if (!played.ok) throw new Error(`${JSON.stringify(move)} is refused: ${played.reason}`);
  return played.table;
}
