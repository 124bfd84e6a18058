import type { JSX } from "preact";
import { Confirmation, type ConfirmationText } from "../../components/confirmation.js";
import type { ViewProps } from "../../components/view-props.js";
import { answerQuestion } from "../../state/moves.js";
import { roundOf } from "../../state/play.js";
import { currentPlay, type State } from "../../state/state.js";

const KEEP = "Keep playing";

const GIVE_UP: ConfirmationText = {
  question: "Give up this round?",
  detail: "You will see the number, and the round will end.",
  yes: "Yes, give up",
  no: KEEP,
};

const GIVE_UP_DAILY: ConfirmationText = {
  ...GIVE_UP,
  question: "Give up this puzzle?",
  detail: "You will see the number. Only your first try at a daily puzzle can count.",
};

const LEAVE: ConfirmationText = { ...GIVE_UP, question: "Leave this round?", yes: "Yes, leave" };

const START: ConfirmationText = {
  question: "Start another game?",
  detail: "The round that you are playing will end unfinished.",
  yes: "Yes, start",
  no: KEEP,
};

export function PendingQuestion({ state, dispatch }: ViewProps): JSX.Element | null {
  if (!state.question) return null;
  return (
    <Confirmation {...questionFor(state)} onAnswer={(isYes) => dispatch(answerQuestion(isYes))} />
  );
}

function questionFor(state: State): ConfirmationText {
  const round = roundOf(currentPlay(state));
  if (state.question?.about === "start") return START;
  if (round?.mode === "daily") return GIVE_UP_DAILY;
  return round?.game.rules.canGiveUp ? GIVE_UP : LEAVE;
}
