import { useMemo } from "preact/hooks";
import { lessonRound } from "../../../core/compare/lesson.js";
import { type ClassRound, emptyRound, roundsOf } from "../../../core/compare/rounds.js";
import { roundNames } from "../../../core/compare/words.js";
import { format } from "../../state/format.js";
import { classSetup, classWord } from "../../state/lesson.js";
import type { State } from "../../state/state.js";

/** `id` is what the comparison stores as its chosen plot. */
export type TitledRound = ClassRound & { readonly id: string; readonly title: string };

export interface ClassPlots {
  readonly word: string;
  /** Before and After. */
  readonly lesson: readonly TitledRound[];
  readonly others: readonly TitledRound[];
  readonly chosen: TitledRound;
}

/** Sorts the games into the lesson's two rounds and the others. */
export function useClassPlots(state: State): ClassPlots {
  const { draft, comparison } = state;
  const rounds = useMemo(() => roundsOf(comparison.games), [comparison.games]);
  return useMemo(() => {
    const word = classWord(state);
    const titled = (title: string, number: number): TitledRound => {
      const empty = emptyRound(lessonRound(classSetup(draft), word, number));
      if (!empty) throw new Error("The class's set-up and word were checked.");
      return { ...(rounds.find(({ key }) => key === empty.key) ?? empty), id: title, title };
    };
    const [before, after] = [titled("Before", 1), titled("After", 2)];
    const rest = rounds.filter(({ key }) => key !== before.key && key !== after.key);
    const titles = roundNames(rest, format);
    const others = rest.map((round, index) => ({
      ...round,
      id: round.key,
      title: titles[index] ?? "",
    }));
    const isChosen = ({ id, key }: TitledRound): boolean => [id, key].includes(comparison.chosen);
    return {
      word,
      lesson: [before, after],
      others,
      chosen: [after, ...others].find(isChosen) ?? before,
    };
  }, [rounds, draft, comparison.firstWord, comparison.chosen]);
}
