// Puts a journey into a profile and takes it out again, as the web game does.

import { Table } from '../../src/core/table.ts';
import { resumeTable } from '../../src/player/saves/boards.ts';
import { newProfile } from '../../src/player/saves/profile.ts';
import { JOURNEY, journeyOf } from '../../src/systems/journey/view/mode-id.ts';
import type { Game } from './godot.ts';

export const SCREEN = { width: 360, height: 644 };

export const newJourney = ({ tabletop }: Game, options = {}) =>
  Table.start(journeyOf(tabletop).rules, { options, screen: SCREEN, ledger: {} }, { seed: 'window' });

export function profileWith(table, rest = {}) {
  const choice = { level: JOURNEY, options: {}, screen: SCREEN };
  const board = { choice, content: '', seed: table.seed, snapshot: table.snapshot(), entries: [] };
  const profile = { ...newProfile({ saved: {} }), ledger: table.state.ledger, recent: [JOURNEY], ...rest };
  return { ...profile, boards: { ...profile.boards, [JOURNEY]: board } };
}

export const tableIn = ({ data, tabletop }: Game, profile) => resumeTable({ data, tabletop }, profile.boards[JOURNEY]);
