import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { percent } from "../../../core/numbers/write.js";
import { type Group, histogramRows } from "../../../core/stats/group.js";
import { type Stats, statsOf } from "../../../core/stats/stats.js";
import type { Skill } from "../../../core/stats/words.js";
import {
  groupFacts,
  groupTitle,
  practiceText,
  skillsIn,
  trendText,
} from "../../../core/stats/words.js";
import type { Page } from "../../parts/page.js";
import { lookAround } from "../../state/navigation.js";
import { write } from "../../state/write.js";
import { loadHistory } from "../../storage/saved-games.js";
import { today } from "../../store.js";
import { HistoryTools } from "./history-tools.js";
import { PastGames } from "./past.js";

export function StatsView({ state, act }: Page): JSX.Element {
  // Read the history again on every change of state, as after an import or another tab's game.
  const history = useMemo(() => loadHistory(), [state]);
  const stats = statsOf(history.entries, today());
  const isBack = history.entries.some(({ saved }) => saved.id === state.lastOpened);
  return (
    <div class="page stats">
      <h2 tabIndex={-1} data-focus={!isBack || undefined}>
        Your stats
      </h2>
      {stats.played > 0 ? (
        <Played stats={stats} />
      ) : (
        <p class="card">No games count yet. Choose Play to start one.</p>
      )}
      {stats.practice > 0 && <p class="aside">{practiceText(stats, write)}</p>}
      <HistoryTools history={history} onChange={() => act(lookAround)} />
      {history.entries.length > 0 && (
        <PastGames state={state} entries={history.entries} act={act} />
      )}
    </div>
  );
}

function Played({ stats }: { readonly stats: Stats }): JSX.Element {
  const { played, won, groups, streak, liarStreak } = stats;
  const figures = [
    ["Played", played],
    ["Won", won],
    ["Daily streak", streak.current],
    ["Longest streak", streak.longest],
    ["Liar streak", liarStreak.current],
    ["Longest liar streak", liarStreak.longest],
  ] as const;
  return (
    <>
      <dl class="figures">
        {figures.slice(0, liarStreak.longest > 0 ? undefined : -2).map(([name, value]) => (
          <div key={name} class="card">
            <dt class="aside">{name}</dt>
            <dd>{write.count(value)}</dd>
          </div>
        ))}
      </dl>
      {skillsIn(stats).map((skill) => (
        <SkillCard key={skill.title} skill={skill} />
      ))}
      <div class="groups">
        {groups.map((group) => (
          <GroupCard key={groupTitle(group, write)} group={group} />
        ))}
      </div>
    </>
  );
}

function SkillCard({ skill }: { readonly skill: Skill }): JSX.Element {
  const { title, accuracy, trend } = skill;
  return (
    <section class="card accuracy">
      <div>
        <h3>
          {title} <b>{percent(accuracy)}</b>
        </h3>
        <p class="aside">That is how often you made a best guess.</p>
        <p>{trendText(skill, write)}</p>
      </div>
      <figure>
        <ol class="trend">
          {trend.accuracy.map((share, index) => (
            <li key={index}>
              {Math.round(share * 100)}%
              <div style={{ height: `${share * 5}rem` }} />
            </li>
          ))}
        </ol>
        <figcaption class="aside">
          Oldest first, {write.count(trend.gamesPerStep, "game")} a bar
        </figcaption>
      </figure>
    </section>
  );
}

function GroupCard({ group }: { readonly group: Group }): JSX.Element {
  const rows = histogramRows(group);
  const most = Math.max(...rows.map(({ games }) => games));
  return (
    <section class="card">
      <h3>{groupTitle(group, write)}</h3>
      {groupFacts(group, write).map((fact) => (
        <p key={fact} class="aside">
          {fact}
        </p>
      ))}
      {rows.length > 0 && (
        <table class="histogram" aria-label="Won games by number of guesses">
          <tbody>
            {rows.map(({ guesses, games }) => (
              <tr key={guesses}>
                <th scope="row">{write.guesses(guesses)}</th>
                <td>
                  <div style={{ width: `${(games / most) * 75}%` }} />
                  {write.count(games)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
