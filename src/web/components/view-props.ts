import type { State } from "../state/state.js";
import type { Dispatch } from "../store.js";

/** What every view gets: the state, and the one way to change it. */
export interface ViewProps {
  readonly state: State;
  readonly dispatch: Dispatch;
}
