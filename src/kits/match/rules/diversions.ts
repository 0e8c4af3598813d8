// All the rules of blockers, items and fixtures that a board without them never calls, so that its page can leave them out.
import type { Diversions } from './cascade.ts';
import { convey } from './conveyors.ts';
import { flow } from './flow.ts';
import { deliver, hasDelivery } from './items.ts';

export const DIVERSIONS: Diversions = { flow, hasDelivery, deliver, convey };
