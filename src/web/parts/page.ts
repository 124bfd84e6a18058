import type { State } from "../state/state.js";
import type { Act } from "../store.js";

/** What every view gets: the state, and the one way to change it. */
export interface Page {
  readonly state: State;
  readonly act: Act;
}
