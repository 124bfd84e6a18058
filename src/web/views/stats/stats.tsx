import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { percent } from "../../../core/numbers/format.js";
import { type Group, histogramRows } from "../../../core/stats/group.js";
import { type Stats, statsOf } from "../../../core/stats/stats.js";
import {
  groupFacts,
  groupTitle,
  practiceText,
  type Skill,
  skillsIn,
  trendText,
} from "../../../core/stats/words.js";
import type { ViewProps } from "../../components/view-props.js";
import { format } from "../../state/format.js";
import { refreshWithHistory } from "../../state/navigation.js";
import { loadHistory, unfinishedDailies } from "../../storage/saved-games.js";
import { today } from "../../store.js";
import { HistoryTools } from "./history-tools.js";
import { PastGames } from "./past.js";

export function StatsView({ state, dispatch }: ViewProps): JSX.Element {
  // Read the history again on every change of state, as after an import or another tab's game.
  const history = useMemo(() => loadHistory(), [state]);
  const stats = statsOf(history.entries, today(), unfinishedDailies());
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
      {stats.practice > 0 && <p class="card">{practiceText(stats, format)}</p>}
      <div class="groups">
        {stats.groups.map((group) => (
          <GroupCard key={groupTitle(group, format)} group={group} />
        ))}
      </div>
      <HistoryTools history={history} onChange={() => dispatch(refreshWithHistory)} />
      {history.entries.length > 0 && (
        <PastGames state={state} entries={history.entries} dispatch={dispatch} />
      )}
    </div>
  );
}

function Played({ stats }: { readonly stats: Stats }): JSX.Element {
  const { played, won, streak, liarStreak } = stats;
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
            <dd>{format.count(value)}</dd>
          </div>
        ))}
      </dl>
      {skillsIn(stats).map((skill) => (
        <SkillCard key={skill.title} skill={skill} />
      ))}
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
        <p>{trendText(skill, format)}</p>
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
          Oldest first, {format.count(trend.gamesPerStep, "game")} a bar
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
      <h3>{groupTitle(group, format)}</h3>
      {groupFacts(group, format).map((fact) => (
        <p key={fact} class="aside">
          {fact}
        </p>
      ))}
      {rows.length > 0 && (
        <table class="histogram" aria-label="Won games by number of guesses">
          <tbody>
            {rows.map(({ guesses, games }) => (
              <tr key={guesses}>
                <th scope="row">{format.guesses(guesses)}</th>
                <td>
                  <div style={{ width: `${(games / most) * 75}%` }} />
                  {format.count(games)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
