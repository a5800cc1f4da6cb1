// A game of hidden hands on one machine. Each card's name tells whose it is.
import {
  answer,
  hostCall,
  joinCall,
  KEYS,
  MemoryStore,
  oneNetwork,
  portIn,
  press,
  runPiped,
  start,
  tap,
} from "@ballpark/cli/testing";
import { expect, it } from "vitest";

const [FIRSTS, SECONDS, ANY] = [/red\d/, /blue\d/, /red\d|blue\d/];

/** `given` gets all that any function which shows something is given. */
function hands(rules = {}, given: string[] = []) {
  const noting =
    (result) =>
    (...args) => {
      given.push(
        JSON.stringify(args, (name, value) => (/^(cells|keys)$/.test(name) ? undefined : value)),
      );
      return result(...args);
    };
  const words = ({ hands }) => `Hands: ${hands.map((hand) => hand?.join("+") ?? "?").join(" v ")}`;
  const plugin = {
    game: {
      id: "hands",
      start: () => ({ hands: ["red", "blue"].map((suit) => [1, 2, 3].map((n) => suit + n)), n: 0 }),
      seats: ({ hands, n }) => (hands[1].length > 0 ? [1 + (n % 2)] : []),
      legal: ({ hands }, seat) => hands[seat - 1],
      step: ({ hands, n }, { p1, p2 }) => ({
        state: { hands: hands.map((hand) => hand.filter((c) => c !== p1 && c !== p2)), n: n + 1 },
        events: [p1 && { seat: 1, card: p1 }, p2 && { seat: 2, card: p2 }].filter(Boolean),
      }),
      winner: ({ hands }) => (hands[1].length > 0 ? null : 1),
      score: ({ hands }) => hands.map((hand) => hand.length),
      view: ({ hands }, seat) => ({
        hands: hands.map((hand, i) => (i + 1 === seat ? hand : null)),
      }),
      viewEvent: (event, seat) => (event.seat === seat ? event : { seat: event.seat }),
      ...rules,
    },
    draw: noting(({ cells, state }) => cells.text(0, 0, words(state))),
    commentary: noting(({ seat, card }, names) => `${names[seat - 1]} lays ${card ?? "one"}.`),
    help: noting(() => ({ title: "How to lay", lines: [] })),
    animation: noting(() => ({ ms: 50 })),
    soundOf: noting(() => undefined),
    bots: { cheat: () => "joker" },
  };
  return { modules: { "hands.mjs": plugin }, store: new MemoryStore() };
}

async function enter(run, shows) {
  await run.pass(1000);
  await press(run, KEYS.enter, shows);
}

const AT_ONCE = { seats: ({ hands }) => (hands[1].length > 0 ? [1, 2] : []) };
const ALONE = "play hands.mjs --p2 random --name Ann";
const TOGETHER = "play hands.mjs --p2 human --name Ann --name2 Bob";
const STORED = "--game hands.mjs";

it("shows a person only their view, and the score, until the end", async () => {
  const given = [];
  const run = start(ALONE, hands({}, given));
  await run.waitFor("red1+red2+red3 v ?");
  await press(run, KEYS.enter, /2 - 2[\s\S]*random bot lays one/);
  await press(run, "h", "How to lay");
  await press(run, "x", /^(?![\s\S]*How to lay)/);
  expect(given.join()).toMatch(FIRSTS);
  expect(given.join()).not.toMatch(SECONDS);
  await press(run, "q", "Leave this game?");
  await answer(run, "r", /red2\+red3 v blue\d\+blue\d/);
});

it("does so in real time", async () => {
  const given = [];
  const run = start(ALONE, hands({ ...AT_ONCE, realTime: true, stepsPerSecond: 1 }, given));
  await run.waitFor("Press any key");
  await press(run, "x", /red3 v \?[\s\S]*random bot lays one/);
  expect(given.join()).not.toMatch(SECONDS);
});

it("shows a spectator's view of two bots", async () => {
  const given = [];
  await start(`${ALONE} --p1 random`, hands({}, given)).waitFor(/1 - 1[\s\S]*\? v \?/);
  expect(given.join()).not.toMatch(ANY);
});

it("hides the screen while two people change places, after a resume too", async () => {
  const options = hands();
  const run = start(TOGETHER, options);
  await run.waitFor("Pass to Ann");
  expect(run.screen.text).not.toMatch(ANY);
  await enter(run, "Ann to play");
  await enter(run, /red2\+red3 v \?[\s\S]*Ann lays red1[\s\S]*pass to Bob/);
  expect(run.screen.text).not.toMatch(SECONDS);
  await enter(run, "Pass to Bob");
  run.send(KEYS.enter);
  await run.pass(1000);
  expect(run.screen.text).not.toMatch(ANY);
  await enter(run, /\? v blue1[\s\S]*Bob to play.*Ann lays one/);
  expect(run.screen.text).not.toMatch(FIRSTS);
  run.close();

  const resumed = start(`resume ${STORED}`, options);
  await resumed.waitFor("Pass to Bob");
  expect(resumed.screen.text).not.toMatch(ANY);
});

it("changes places by a tap, within a simultaneous turn, and on nobody's clock", async () => {
  const clock = {
    calls: () => ["time"],
    dueCall: (_, { playedMs }) => (playedMs > 9000 ? "time" : undefined),
  };
  const run = start(TOGETHER, { ...hands({ ...AT_ONCE, ...clock }), page: "touch" });
  await run.waitFor("Pass to Ann");
  await tap(run, "show");
  await tap(run, "Play red2");
  await run.waitFor("Pass to Bob");
  await run.pass(10_000);
  await tap(run, "show");
  await tap(run, "Play blue3");
  await run.waitFor(/\? v blue1\+blue2[\s\S]*Ann lays one\. Bob lays blue3/);
  await tap(run, "pass to Ann");
  await run.waitFor("Pass to Ann");
});

it.each(["--plain", "--json"])("keeps the bot's hand and inputs out of %s", async (flag) => {
  const { stdout, stderr } = await runPiped(`${ALONE} ${flag}`, "red1\nred9\n", hands(AT_ONCE));
  expect(stdout).toContain("red2");
  expect(stdout + stderr).not.toMatch(SECONDS);
});

it("gives a program that plays both seats a line for each choice", async () => {
  const { json } = await runPiped(`${TOGETHER} --json`, "red1\nblue1\n", hands(AT_ONCE));
  expect(json.map(({ seat, legal }) => [seat, legal[0]])).toEqual([
    [1, "red1"],
    [2, "blue1"],
    [1, "red2"],
  ]);
  expect(JSON.stringify(json[1])).not.toMatch(FIRSTS);
});

it("has two people press Enter to change places in plain play", async () => {
  const run = await start(`${TOGETHER} --plain`, hands()).finish("\nred1\n\n\nquit\n");
  const [anns, bobs] = run.stdout.split(/\n{50,}/);
  expect(anns).toMatch(/Pass to Ann.*\nHands: red1[\s\S]*Ann lays red1.*\n.*red2.*\n.*pass to Bob/);
  expect(anns).not.toMatch(SECONDS);
  expect(bobs).toMatch(/^Pass to Bob.*\nAnn lays one.\nHands: \? v blue1.*\nBob to play/);
  expect(bobs).not.toMatch(FIRSTS);
});

it("keeps a faulty bot's hand out of the error", async () => {
  const { stderr } = await runPiped("play hands.mjs --p2 cheat", "red1\n", hands());
  expect(stderr).toContain("not legal");
  expect(stderr).not.toMatch(SECONDS);
});

it("gives no way to peek at an unfinished game, and shows all of a finished one", async () => {
  const given = [];
  const options = hands({}, given);
  await runPiped(ALONE, "red1\n", options);
  const viewer = start(`replay ${STORED}`, options);
  await viewer.waitFor("End");
  await press(viewer, "t", "only once it has ended");
  const refusal = async (call) => (await runPiped(`${call} ${STORED}`, "", options)).stderr;
  expect(await refusal("replay --export out.cast")).toBe("");
  expect(await refusal("replay --export out.html")).toContain("would hold its secrets");
  expect(await refusal("resume --p2 human")).toContain("Leave out --p2");
  expect(given.join()).not.toMatch(SECONDS);

  await runPiped(`resume ${STORED}`, "red2\nred3\n", options);
  await start(`replay ${STORED}`, options).waitFor("red1+red2+red3 v blue1+blue2+blue3");
});

it.each([
  ["mine.mjs", undefined],
  ["exec:mine", { mine: ({ legal }, output) => legal && output.onLine(legal[0]) }],
])("lets nobody stand in for %s on the same deal", async (bot, programs) => {
  const options = { ...hands(), programs };
  options.modules["mine.mjs"] = ({ legal }) => legal[0];
  await runPiped(`play hands.mjs --p2 ${bot}`, "red1\n", options);
  const resume = (flag) => runPiped(`resume ${STORED}${flag}`, "", options);
  for (const flag of ["", " --p2 human", " --p2 random"])
    expect((await resume(flag)).stderr).toMatch(/own players.*mine.*resume --p2 BOT/);
  expect((await resume(` --p2 ${bot}`)).stdout).toContain("Legal: red2 red3");
});

it("says that the other has played, where no event does", async () => {
  const { modules } = hands({ ...AT_ONCE, viewEvent: () => undefined });
  modules["hands.mjs"].commentary = undefined;
  const { stdout } = await runPiped(ALONE, "red1\n", { modules });
  expect(stdout).toContain("Ann played red1. random bot has played.");
});

it("has search only with imagine, and says why", async () => {
  const call = "play hands.mjs --p2 search";
  expect((await runPiped(call, "", hands())).stderr).toContain("needs game.imagine");
  const imagine = () => ({ hands: [["red1"], ["blue1"]], n: 1 });
  expect((await runPiped(call, "", hands({ imagine }))).status).toBe(0);
});

it("takes a picture that differs by seat for secrets, and goes on with a stand-in for search", async () => {
  const { modules, store } = hands({ view: undefined, viewEvent: undefined });
  const draw = ({ cells, state, seat }) => cells.text(0, 0, `${state.hands[seat - 1]}`);
  const as = (fields) => ({
    store,
    modules: { "hands.mjs": { ...modules["hands.mjs"], draw, ...fields } },
  });
  const call = "play hands.mjs --p2 search";
  expect((await runPiped(call, "red1\n", as({ secrets: false }))).status).toBe(0);
  expect((await runPiped(call, "", as({}))).stderr).toContain("taken to have secrets");
  const resumed = await runPiped(`resume ${STORED}`, "", as({ bots: {} }));
  expect(resumed.stdout).toContain("Legal: red2 red3");
  const { status, stdout } = await runPiped("games check hands.mjs", "", as({ bots: {} }));
  expect(status).toBe(0);
  expect(stdout).toMatch(/game\.view.*secrets: false/);
});

it("leaves the state of such a game out of a guest's JSON", async () => {
  const { modules } = hands({ ...AT_ONCE, view: undefined, viewEvent: undefined });
  modules["hands.mjs"].draw = ({ cells, seat }) => cells.text(0, 0, `${seat}`);
  const options = { modules, piped: true, ...oneNetwork() };
  const ann = start(`${hostCall("hands.mjs")} --json`, options);
  const port = await ann.waitFor(() => portIn(ann.stderr));
  const bob = start(`${joinCall(port)} ${STORED} --json`, options);
  await bob.waitFor(() => bob.stdout.includes("blue1"));
  expect(bob.json[0]).not.toHaveProperty("state");
  expect(bob.stdout).not.toMatch(FIRSTS);
});
