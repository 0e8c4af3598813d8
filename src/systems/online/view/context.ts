// What online play takes from the page that it is in.

import type { OnlineData } from '../rules/data.ts';
import type { Network } from '../rules/link.ts';
import type { Hostable } from '../rules/party.ts';
import type { Visits } from './visits.ts';

export interface Context {
  readonly game: Hostable;
  readonly online: OnlineData;
  /** Nothing, if there is no relay. */
  readonly network?: Network;
  readonly visits: Visits;
  now(): number;
  secret(): string;
}
