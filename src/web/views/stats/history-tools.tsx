import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { toLine } from "../../../core/history/format.js";
import { skippedCount } from "../../../core/history/tally.js";
import {
  importProblemText,
  importText,
  skippedInBrowserText,
} from "../../../core/history/words.js";
import { quoted } from "../../../core/text/safe.js";
import { write } from "../../parts/write.js";
import {
  clearHistory,
  type FileProblem,
  type History,
  importFile,
} from "../../storage/saved-games.js";

interface Props {
  readonly history: History;
  readonly onChange: () => void;
  readonly onClear: () => void;
}

export function HistoryTools({ history, onChange, onClear }: Props): JSX.Element {
  const [report, setReport] = useState("");
  const [isConfirming, setIsConfirming] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const { entries, tally } = history;
  const games = write.count(entries.length, "game");

  const exportAll = (): void => {
    if (entries.length === 0) {
      setReport("There is no game to export yet.");
      return;
    }
    download(
      "guess-history.jsonl",
      entries.map(({ saved }) => toLine(saved)),
    );
    setReport(`Exported ${games}.`);
  };
  const importPicked = async (): Promise<void> => {
    const file = picker.current?.files?.[0];
    if (!file) return;
    const result = await importFile(file);
    // Otherwise picking the same file again would not count as a change.
    if (picker.current) picker.current.value = "";
    setReport(
      result.ok
        ? importText(result.value, write)
        : `Cannot import ${quoted(file.name)}. ${problemText(result)}`,
    );
    onChange();
  };
  const answer = (isConfirmed: boolean): void => {
    setIsConfirming(false);
    if (!isConfirmed) return;
    clearHistory();
    onClear();
    setReport("The history was cleared.");
    onChange();
  };

  return (
    <section class="card history">
      <h3>History</h3>
      <p class="aside">
        This browser holds {games}. {skippedCount(tally) > 0 && skippedInBrowserText(tally, write)}{" "}
        An export moves them to another device, or to the terminal.
      </p>
      <div class="actions">
        <button type="button" onClick={exportAll}>
          Export
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Import
        </button>
        <button type="button" onClick={() => setIsConfirming(true)}>
          Clear history
        </button>
      </div>
      <input ref={picker} type="file" aria-label="History file" hidden onChange={importPicked} />
      <p role="status">{report}</p>
      <Confirmation
        isOpen={isConfirming}
        question={`Delete ${games}, and any unfinished one, from this browser?`}
        onAnswer={answer}
      />
    </section>
  );
}

interface ConfirmationProps {
  readonly isOpen: boolean;
  readonly question: string;
  readonly onAnswer: (isConfirmed: boolean) => void;
}

/** A modal dialog, which the browser keeps the focus in, and hands it back from. */
function Confirmation({ isOpen, question, onAnswer }: ConfirmationProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (isOpen ? dialog.current?.showModal() : dialog.current?.close()), [isOpen]);
  return (
    <dialog ref={dialog} class="card" aria-labelledby="question" onClose={() => onAnswer(false)}>
      <h3 id="question">{question}</h3>
      <p>This cannot be undone. Export them first if you want to keep them.</p>
      <div class="actions">
        <button type="button" onClick={() => onAnswer(false)}>
          Cancel
        </button>
        <button type="button" class="danger" onClick={() => onAnswer(true)}>
          Yes, delete
        </button>
      </div>
    </dialog>
  );
}

function download(name: string, lines: string[]): void {
  const href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only after the player has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function problemText(problem: FileProblem): string {
  if (problem.cause === "unreadable") return "It could not be read.";
  if (problem.cause === "no-room")
    return "This browser's storage cannot hold it, so nothing was added.";
  return importProblemText(problem, write);
}
