// What a tournament's page shows. It is plain markup, so it can be read where no script runs.
import { plural, share, signed } from "@ballpark/play";
import type { Fault, Graded, Handout, Row } from "@ballpark/series";
import { percentOf, pointsShare, recordInWords } from "@ballpark/series";

/** Up to so many bots, the cross-table has room for whole records. */
const FEW = 10;
const MOST_FAULTS = 5;

/** Text that needs no escaping. */
class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function textOf(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(textOf).join("");
  if (part === false || part === undefined) return "";
  return String(part).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** Escapes all that is put into it. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...parts.map(textOf)));
}

export function handoutTables(handout: Handout): Markup {
  const { title, summary, warning, grading, rows, excluded } = handout;
  const notes = rows.flatMap((row, place) => (hasNotes(row) ? notesOn(row, place, rows) : []));
  const others = excluded.map(
    ({ bot, cause }) => html`<div class="card"><h3><bdi>${bot}</bdi></h3><p>${cause}</p></div>`,
  );
  const section = (heading: string, cards: Markup[]): Part =>
    cards.length > 0 && html`<h2>${heading}</h2><div class="notes">${cards}</div>`;
  return html`<h1>${title}</h1>
<p>${summary}</p>${warning && html`<p>${warning}</p>`}
<h2>Standings</h2>
<p>The dot is a bot's Elo rating, and the bar is its 95% interval.
${grading && `${grading.name} is ${grading.about}. A figure with ± is an estimate.`}</p>
${standings(handout)}
<h2>Cross-table</h2>
<p>The share of the points, in percent, that each row took from each column. Choose a cell to watch its games.</p>
${crossTable(handout)}
${section("Forfeits and faults", notes)}
${section("Set aside", others)}`;
}

function standings({ rows, grading }: Handout): Markup {
  const { at, ticks } = axisOf(rows);
  const grid = ticks.map(
    (tick) => html`<line class="grid" x1="${at(tick)}" x2="${at(tick)}" y2="100%"/>`,
  );
  const lines = rows.map((row, place) => {
    const [low, high] = row.eloInterval;
    const interval = `${signed(low, 0)} to ${signed(high, 0)}`;
    const fault = (text: Part): Markup =>
      html`<a class="fault" href="#bot-${place + 1}">${text}</a>`;
    return html`<tr><td>${place + 1}</td><th class="name" scope="row"><bdi id="name-${place + 1}">${row.name}</bdi></th>
<td><b>${signed(row.elo, 0)}</b></td><td><small>${interval}</small></td>
<td class="plot"><svg role="img" aria-label="${interval}">${grid}<line class="interval" x1="${at(low)}" x2="${at(high)}" y1="50%" y2="50%"/><circle cx="${at(row.elo)}" cy="50%" r="5"/></svg></td>
<td data-label="Score">${share(pointsShare(row))}</td><td data-label="W-D-L">${recordInWords(row)}</td>
<td data-label="Forfeits">${row.forfeits > 0 ? fault(row.forfeits) : 0}</td>
${grading && html`<td data-label="${grading.name}">${markOf(row.grade) ?? fault("none")}</td>`}</tr>`;
  });
  const labels = ticks.map(
    (tick) => html`<text x="${at(tick)}" y="21">${tick && signed(tick, 0)}</text>`,
  );
  return html`<table id="standings" class="card"><thead><tr><th>#</th><th class="name">Bot</th><th>Elo</th><th>95% interval</th>
<th class="plot"><svg role="img" aria-label="Plot">${labels}</svg></th>
<th>Score</th><th>Won-drawn-lost</th><th>Forfeits</th>${grading && html`<th>${grading.name}</th>`}</tr></thead>
<tbody>${lines}</tbody></table>`;
}

/** Every interval fits it, and it has at most seven round ticks. */
function axisOf(rows: readonly Row[]): { at(elo: number): string; ticks: number[] } {
  const ends = rows.flatMap(({ eloInterval }) => eloInterval);
  const [low, high] = [Math.min(...ends, -10), Math.max(...ends, 10)];
  const power = 10 ** Math.floor(Math.log10((high - low) / 6));
  const step = power * ([1, 2, 5].find((size) => 6 * size * power >= high - low) ?? 10);
  const ticks: number[] = [];
  for (let tick = Math.ceil(low / step) * step; tick <= high; tick += step) ticks.push(tick);
  return { at: (elo) => `${(5 + (90 * (elo - low)) / (high - low)).toFixed(1)}%`, ticks };
}

function markOf(grade: Graded | undefined): Markup | undefined {
  if (!grade || "cause" in grade) return undefined;
  const { value, margin } = grade;
  return html`${value.toFixed(3)}${margin !== undefined && html` <small>± ${margin.toFixed(3)}</small>`}`;
}

function crossTable({ rows, records }: Handout): Markup {
  const lines = rows.map(({ name }, place) => {
    const cells = rows.map((other, column) => {
      const record = records[place]?.[column];
      if (!record) return html`<td></td>`;
      const lead = pointsShare(record) - 0.5;
      const heat = `${lead > 0 ? "won" : "lost"} by${Math.round(10 * Math.abs(lead))}`;
      const words = recordInWords(record);
      return html`<td><a class="${heat}" href="#${place + 1}v${column + 1}" title="${name} v ${other.name}: ${words}">${percentOf(record)}<small>${words}</small></a></td>`;
    });
    return html`<tr><th scope="row" title="${name}"><small>${place + 1}</small> <bdi>${name}</bdi></th>${cells}</tr>\n`;
  });
  const heads = rows.map(({ name }, place) => html`<th title="${name}">${place + 1}</th>`);
  return html`<div id="cross" class="card ${rows.length <= FEW && "few"}"><table><thead><tr><th></th>${heads}</tr></thead>
<tbody>${lines}</tbody></table></div>`;
}

function hasNotes({ faults, grade }: Row): boolean {
  return faults.length > 0 || (grade !== undefined && "cause" in grade);
}

function notesOn({ bot, name, faults, grade }: Row, place: number, rows: readonly Row[]): Markup {
  const line = ({ cause, count, first }: Fault): Markup => {
    const other = rows.findIndex((row) => row.bot !== bot && first.seats.includes(row.bot));
    const link = html`<a href="#${place + 1}v${other + 1}/${first.game}">Watch game ${first.game}</a>`;
    return html`<p><span class="fault">${plural(count, "forfeit")}:</span> ${cause} ${first.replay && link}</p>`;
  };
  const [common, rare] = [faults.slice(0, MOST_FAULTS), faults.slice(MOST_FAULTS)];
  return html`<div class="card" id="bot-${place + 1}"><h3><bdi>${name}</bdi></h3>${common.map(line)}
${rare.length > 0 && html`<details><summary>${plural(rare.length, "other cause")}</summary>${rare.map(line)}</details>`}
${grade && "cause" in grade && html`<p><span class="fault">Not graded:</span> ${grade.cause}</p>`}</div>`;
}
