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
import { download } from "../../browser/offline.js";
import { Confirmation } from "../../components/confirmation.js";
import { format } from "../../state/format.js";
import { clearHistory, lastClearing } from "../../storage/clearing.js";
import { type FileProblem, type History, importFile } from "../../storage/saved-games.js";

interface Props {
  readonly history: History;
  readonly onChange: () => void;
}

export function HistoryTools({ history, onChange }: Props): JSX.Element {
  const [report, setStoredReport] = useState({ text: "", clearing: "" });
  // A report may name a pupil's file, so it disappears when any tab clears the history.
  const setReport = (text: string): void => setStoredReport({ text, clearing: lastClearing() });
  const [isConfirming, setIsConfirming] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  // An import adds cards above this one, which can push the report off the screen.
  useLayoutEffect(() => {
    if (report.text) status.current?.scrollIntoView({ block: "nearest" });
  }, [report]);
  const { entries, tally } = history;
  const games = format.count(entries.length, "game");

  const exportAll = (): void => {
    if (entries.length === 0) {
      setReport("There is no game to export yet.");
      return;
    }
    download(
      "guess-history.jsonl",
      entries.map(({ saved }) => toLine(saved)),
      "application/x-ndjson",
    );
    setReport(`Exported ${games}.`);
  };
  const importPicked = async (): Promise<void> => {
    const file = picker.current?.files?.[0];
    if (!file) return;
    const result = await importFile(file);
    // The picker is emptied, because picking the same file again would fire no change event.
    if (picker.current) picker.current.value = "";
    setReport(
      result.ok
        ? importText(result.value, format)
        : `Cannot import ${quoted(file.name)}. ${problemText(result)}`,
    );
    onChange();
  };
  const answer = (isConfirmed: boolean): void => {
    setIsConfirming(false);
    if (!isConfirmed) return;
    clearHistory();
    setReport("The history was cleared.");
    onChange();
  };

  return (
    <section class="card history">
      <h3>History</h3>
      <p class="aside">
        This browser holds {games}. {skippedCount(tally) > 0 && skippedInBrowserText(tally, format)}{" "}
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
      <p ref={status} role="status">
        {report.clearing === lastClearing() && report.text}
      </p>
      {isConfirming && (
        <Confirmation
          question={`Delete ${games} from this browser?`}
          detail="This cannot be undone, and it also ends the rounds under way in every tab. Export first if you want to keep the finished games."
          yes="Yes, delete"
          no="Cancel"
          onAnswer={answer}
        />
      )}
    </section>
  );
}

function problemText(problem: FileProblem): string {
  if (problem.cause === "unreadable") return "It could not be read.";
  if (problem.cause === "no-room")
    return "This browser's storage cannot hold it, so nothing was added.";
  return importProblemText(problem, format);
}
