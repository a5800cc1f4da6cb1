const CORNERS = ["left", "up", "right"];
const isOver = ({ kicks, score }) => kicks >= 6 && kicks % 2 === 0 && score[0] !== score[1];

export default {
  title: "Shoot-out",
  help: ["Both pick a corner. If the keeper picks the same, it is saved.", "Three kicks each, then sudden death."],
  game: {
    id: "shootout",
    start: () => ({ kicks: 0, score: [0, 0], shot: null, dive: "up" }),
    seats: (state) => (isOver(state) ? [] : [1, 2]),
    legal: () => CORNERS,
    step({ kicks, score }, { p1, p2 }, roll) {
      const [shot, dive] = kicks % 2 === 0 ? [p1, p2] : [p2, p1];
      const news = roll < 0.1 ? "Wide!" : shot === dive ? "Saved!" : "Goal!";
      const goals = score.map((own, side) => own + (news === "Goal!" && side === kicks % 2 ? 1 : 0));
      const state = { kicks: kicks + 1, score: goals, shot: news === "Wide!" ? null : shot, dive };
      return { state, events: [news] };
    },
    winner: (state) => (isOver(state) ? (state.score[0] > state.score[1] ? 1 : 2) : null),
    score: (state) => state.score,
  },
  keys: { left: "left", up: "up", right: "right" },
  commentary: (news) => news,
  soundOf: (news) => ({ "Goal!": "goal", "Saved!": "save", "Wide!": "miss" })[news],
  size: { width: 39, height: 7 },
  draw({ cells, state: { kicks, shot, dive }, names, look: { palette }, winner }) {
    const column = (corner) => 7 + 12 * CORNERS.indexOf(corner);
    cells.text(0, 0, `+${"-".repeat(37)}+`);
    for (let y = 1; y <= 5; y++) cells.text(0, y, `|${" ".repeat(37)}|`);
    const keeper = { fg: kicks % 2 === 1 || kicks === 0 ? palette.team2 : palette.team1 };
    for (const [y, part] of ["\\o/", " | ", "/ \\"].entries()) cells.text(column(dive) - 1, 3 + y, part, keeper);
    if (shot) cells.text(column(shot), shot === dive ? 2 : 1, "O", { fg: palette.accent, bold: true });
    if (!winner) cells.text(0, 6, `Next to shoot: ${names[kicks % 2]}`, { fg: palette.muted });
  },
};
