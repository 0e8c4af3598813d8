// Finds the level that a choice names. Dealing another in its place would have a tool measure the wrong thing.

export function levelCalled<Level extends { readonly id: string }>(levels: readonly Level[], id: string): Level {
  const level = levels.find((each) => each.id === id);
  if (!level) throw new RangeError(`There is no level "${id}".`);
  return level;
}
