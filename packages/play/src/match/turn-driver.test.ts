import { describe, expect, it } from "vitest";
import { botPlaying, counting, localMatch, onlineMatch, PERSON } from "../../test/matches.ts";
import { MACHINE } from "./participants.ts";
import { TurnDriver } from "./turn-driver.ts";

function drive(...args: Parameters<typeof localMatch>) {
  const local = localMatch(...args);
  const stalls: number[] = [];
  const driver = new TurnDriver(local.recorded, local.time, () => stalls.push(local.time.now()));
  driver.run(true);
  const moves = () => [...local.recorded.turns].map(({ move }) => move);
  return { ...local, driver, moves, stalls };
}

const timed = counting(false, {
  dueCall: (_, { playedMs, waitedMs }) =>
    playedMs >= 9000 || waitedMs >= 5000 ? "time" : undefined,
});

describe("at one keyboard", () => {
  it("takes a person's input at once and a bot's when asked, and saves each with its time", () => {
    const { driver, time, moves, store } = drive(counting(false), PERSON, botPlaying("add"));
    time.advance(300);
    driver.act("wait");
    expect([driver.personToAct, driver.canPoll]).toEqual([undefined, true]);
    driver.act("add");
    driver.poll();
    expect(moves()).toEqual([
      { p1: "wait", at: 300 },
      { p2: "add", at: 300 },
    ]);
    expect(store.replays[0]!.match(/"move"/g)).toHaveLength(2);
  });

  it("asks one step of two bots at a time", () => {
    const { driver, moves } = drive(counting(false), botPlaying("wait"), botPlaying("add"));
    driver.poll(1000);
    expect(moves()).toEqual([{ p1: "wait", at: 1000 }]);
  });

  it("plays a simultaneous turn once both have chosen, in either order", () => {
    const people = drive(counting(true), PERSON, PERSON);
    people.driver.act("add");
    expect([people.moves(), people.driver.personToAct]).toEqual([[], 2]);
    people.driver.act("wait");
    expect(people.moves()).toMatchObject([{ p1: "add", p2: "wait" }]);

    const { driver, moves } = drive(counting(true), PERSON, botPlaying("add"));
    driver.poll();
    expect([moves(), driver.canPoll, driver.personToAct]).toEqual([[], false, 1]);
    driver.act("wait");
    expect(moves()).toMatchObject([{ p1: "wait", p2: "add" }]);
  });

  it("resigns a game whose rules have no such call, and files it as finished", () => {
    const { driver, recorded, store } = drive(counting(false), botPlaying("add"), PERSON);
    driver.resign();
    driver.resign();
    expect([recorded.match.winner, recorded.match.steps]).toEqual([1, 1]);
    expect(store.games()).toMatchObject([{ status: "finished" }]);
  });

  it("lets an offer of a draw lapse with the next step, and ends on one that is accepted", () => {
    const { driver, recorded } = drive(counting(false), PERSON, PERSON);
    driver.offerDraw();
    expect(driver.drawOffer).toBe("tester offers a draw.");
    driver.act("wait");
    expect(driver.drawOffer).toBeUndefined();
    driver.offerDraw();
    driver.offerDraw();
    expect(recorded.match.winner).toBe("draw");
  });

  it("takes back a person's step with the bot's reply and the time since", () => {
    const { driver, time, moves } = drive(counting(false), PERSON, botPlaying("add"));
    expect(driver.takeBack()).toBe(false);
    for (const input of ["wait", "add"]) {
      time.advance(1000);
      driver.act(input);
      driver.poll();
    }
    expect(driver.takeBack()).toBe(true);
    expect([moves().length, driver.playedMs]).toEqual([2, 1000]);
  });

  it("makes a call when it falls due, counting neither a pause, nor sleep, nor a bot's wait", () => {
    const { driver, time, moves, stalls } = drive(timed, botPlaying("wait"), PERSON);
    time.advance(6000);
    driver.run(false);
    time.advance(60_000);
    driver.run(true);
    time.stall(60_000);
    time.advance(0);
    expect([moves(), stalls.length]).toEqual([[], 1]);
    time.advance(3000);
    expect(moves()).toEqual([{ call: "time", at: 9000 }]);
  });

  it("names the remedy if seat 2 acts in a game that was taken for one player", () => {
    const { driver } = drive(counting(false), PERSON, MACHINE);
    expect(() => driver.act("wait")).toThrow(/^count\.mjs: seat 2 is to act.*players: 2/);
  });
});

describe("over a network", () => {
  async function driveBoth(together: boolean) {
    const online = await onlineMatch(counting(together));
    const [host, guest] = online.games.map(({ recorded }) => new TurnDriver(recorded, online.time));
    return { ...online, host: host!, guest: guest! };
  }

  it("is driven just the same, through simultaneous turns to one result", async () => {
    const { host, guest, time, moves } = await driveBoth(true);
    for (let turn = 0; turn < 3; turn++) {
      guest.act("add");
      time.advance(500);
      expect([guest.personToAct, host.personToAct, host.awaitedSeat]).toEqual([undefined, 1, 1]);
      host.act(turn === 0 ? "add" : "wait");
      time.advance(500);
    }
    expect([host.recorded.match.winner, guest.recorded.match.winner]).toEqual([2, 2]);
    expect(moves()[0]).toEqual(moves()[1]);
  });

  it("stops one side while the other pauses, and passes on an offer of a draw", async () => {
    const { host, guest, time } = await driveBoth(false);
    guest.run(false);
    guest.offerDraw();
    time.advance(100);
    expect([host.personToAct, host.drawOffer]).toEqual([undefined, "Bob offers a draw."]);
    expect(guest.hasOfferedDraw).toBe(true);
    guest.run(true);
    host.offerDraw();
    time.advance(500);
    expect(guest.recorded.match.winner).toBe("draw");
  });
});
