// All that a walk can do. A step has a `weight` on the screens where it is possible. One that `leadsOn` brings the
// evening nearer to its next ending.
import { equal, ok } from "node:assert/strict";
import { putAway } from "./screen.ts";

export const NAMES = ["Мар’яна", "O’Neil", "Eve", "Ben", "Zoë", "Chen", "Ada", "Bo", "Greta", "Ян"];
export const PAIRS = "coffee, tea\ncat, dog\nsofa, bed";

const step = (name, weight, take) => ({ name, weight: Number(weight) || 0, take });
const onward = (...parts) => ({ ...step(...parts), leadsOn: true });

const respelt = (name) =>
  /['’]/.test(name) ? name.replace(/['’]/, (it) => (it === "'" ? "’" : "'")) : name.toUpperCase();

export function stepsFrom(walker) {
  const { screen, ledger, page } = walker;
  const here = screen.seating ? inSetUp : !screen.game ? inOverview : screen.ending.length > 0 ? atEnding : inGame;
  const atRisk = screen.holder ? 3 : 1;
  return [
    ...here(walker),
    step("reload", 0.3, () => walker.open()),
    step("put the app away", 0.4 * atRisk, async () => {
      ledger.confirmed = undefined;
      await page.evaluate(putAway);
      await walker.look();
    }),
  ].filter(({ weight }) => weight > 0);
}

function inGame(walker) {
  const { screen, ledger, dice } = walker;
  const may = (label) => walker.offered(label).length > 0;
  const letGo = () => (ledger.confirmed = undefined);
  const confirm = () => {
    const [label] = walker.offered(/^Yes, I’m /);
    ledger.confirm(label.slice("Yes, I’m ".length));
    return walker.press(label);
  };
  const takeOut = (name) =>
    walker.press("Yes", ({ holder }) => {
      ledger.named(name, ledger.latest.players).isSeated = false;
      if (!holder || name === ledger.confirmed) letGo();
    });
  const fromMenu = async (entry, learn) => {
    await walker.press("Menu");
    await walker.press(entry, learn);
  };
  const withSecret = [
    step("read the card", screen.hasCard && 2, () => walker.readCard()),
    step("take back the yes", may("Not me") && 1, () => walker.press("Not me", letGo)),
  ];
  if (screen.dialog)
    return [
      ...withSecret,
      step("confirm", may(/^Yes, I’m /) && 3, confirm),
      step("pick who looks", screen.options.length > 0 && 3, () => walker.press(dice.pick(screen.options))),
      onward("close", may("Close") && (screen.hasCard ? 1.5 : 0.5), () => walker.press("Close", letGo)),
    ];
  const absent = /^(.*) isn’t here$/.exec(walker.offered(/ isn’t here$/)[0]);
  return [
    ...withSecret.map((it) => ({ ...it, weight: it.weight / 2 })),
    onward("confirm", may(/^Yes, I’m /) && 8, confirm),
    onward("read and pass on", screen.hasCard && 12, async () => {
      await walker.readCard();
      await walker.press("I’ve read it", letGo);
    }),
    onward("skip", absent && 4, async () => {
      await walker.press(absent[0]);
      await walker.press(/^Skip the/);
    }),
    step("take out who is not here", absent && 0.2, async () => {
      await walker.press(absent[0]);
      await walker.press(/^Take .* out$/);
      await takeOut(absent[1]);
    }),
    onward("go on", /^(Go on|Next player)$/.test(screen.main) && (may("Call the vote") ? 1 : 10), () =>
      walker.press(screen.main),
    ),
    onward("call the vote", may("Call the vote") && 10, () => walker.press("Call the vote")),
    onward("choose", screen.options.length > 0 && 12, async () => {
      const pickOne = () => walker.press(dice.pick(screen.options));
      // Only a Mr. White who is caught makes a guess that can be accepted.
      await (screen.options.includes(walker.white) && dice.chance(0.7) ? walker.press(walker.white) : pickOne());
      if (dice.chance(0.15)) await pickOne();
      while (!walker.screen.main) await pickOne();
      await walker.press(walker.screen.main, letGo);
    }),
    onward("count hands", (may(/^One more vote/) || may(/^Confirm/)) && 12, async () => {
      if (may(/^One more vote/)) await walker.press(dice.pick(walker.offered(/^One more vote/)));
      await walker.press(walker.screen.main);
    }),
    onward("guess", may("Guess") && 12, async () => {
      await walker.type(dice.pick(["coffee", "cat", "zebra", "a hunch"]));
      await walker.press("Guess");
    }),
    step("look again", may("Forgot your word?") && !screen.holder && 2, () => walker.press("Forgot your word?")),
    // Somebody who is out may yet be paid, and is the likeliest to go home.
    step("take out", screen.out.length > 0 ? 2.5 : 0.1, async () => {
      await fromMenu("Take a player out");
      const { options } = walker.screen;
      const name = dice.pick(options.filter((it) => screen.out.includes(it))) ?? dice.pick(options);
      await walker.press(name);
      await takeOut(name);
    }),
    step("pause", 0.4, () => fromMenu("Pause", letGo)),
    step("switch the way to vote", !screen.holder && 0.2, async () => {
      await fromMenu(dice.pick(["Secret ballot", "Show of hands", "Result only", "Result only"]));
      if (walker.screen.dialog) await walker.press(may("Yes") ? "Yes" : "Close");
    }),
    step("end early", screen.out.length > 0 && 0.3, async () => {
      await fromMenu("End the game now");
      await walker.press("Yes", letGo);
    }),
  ];
}

function atEnding(walker) {
  const [guess] = walker.offered(/^Count .* as right$/);
  return [
    onward("deal", walker.screen.main && 1, () => walker.press(walker.screen.main)),
    step("see the evening", 4, () => walker.press("Menu")),
    step("accept a guess", guess && 8, async () => {
      await walker.press(guess);
      await walker.press("Yes", () => (walker.ledger.latest.points = undefined));
    }),
  ];
}

function inOverview(walker) {
  const { screen, ledger, dice, page } = walker;
  return [
    onward("play", screen.main && 1, () => walker.press(screen.main)),
    step("change the players", 4, () => walker.press("Players and rules")),
    step("reopen a game", walker.offered("Past games").length, async () => {
      if (walker.offered(/^Game \d/).length === 0) await walker.press("Past games");
      const game = dice.pick(walker.offered(/^Game \d/));
      await walker.press(game);
      ledger.checkEnding(Number(/\d+/.exec(game)), walker.screen.ending);
      await walker.press("Close");
    }),
    step("begin a new evening", ledger.games.size > 2 && 0.2, async () => {
      await walker.press("New evening");
      await walker.press("Yes", () => ledger.games.clear());
    }),
    step("open the site’s form", walker.hasOwnPairs && ledger.latest && 1.5, async () => {
      await page.goto("/#new/halfword");
      await page.locator("summary", { hasText: "Your own pairs" }).click();
      const isShown = (await page.locator("textarea").count()) > 0;
      equal(isShown, !!ledger.latest.points, "the own pairs can be read between games, and only then");
      await walker.open();
    }),
  ];
}

function inSetUp(walker) {
  const { screen, ledger, dice } = walker;
  const [person, absent] = [dice.pick(ledger.seated), dice.pick(ledger.away)];
  const unused = dice.pick(NAMES.filter((name) => !ledger.named(name))) ?? `Guest ${ledger.people.length}`;
  const add = async (name) => {
    const isRefused = ledger.named(name)?.isSeated;
    await walker.type(name);
    await walker.press("Add", () => ledger.seat(name));
    if (isRefused) await walker.type("");
  };
  const rename = async (name) => {
    const other = ledger.named(name);
    await walker.press(`Rename ${person.name}`);
    await walker.type(name);
    await walker.press("Save", ({ dialog }) => {
      if (!dialog) person.name = name;
    });
    if (!walker.screen.dialog) return;
    ok(other && other !== person && walker.screen.error, "only another's name is refused, and with a reason");
    await walker.press("Close");
  };
  const isShort = ledger.seated.length < 6;
  const back = absent && `Bring back ${absent.name}`;
  return [
    onward("play", screen.main && 3, () => walker.press(screen.main)),
    onward("add somebody", isShort && 1.5, () => add(unused)),
    step("see the evening", 1.5, () => walker.press("Back")),
    step("add somebody twice", person && 0.2, () => add(respelt(person.name))),
    step("sit out", person && (isShort ? 0.5 : 2), () =>
      walker.press(`Remove ${person.name}`, () => (person.isSeated = false)),
    ),
    step("come back, retyped", absent && 2, () => add(dice.chance(0.7) ? respelt(absent.name) : absent.name)),
    step("come back", back && walker.offered(back).length, () => walker.press(back, () => ledger.seat(absent.name))),
    step("change places", walker.offered(/^Move /).length > 0 && 0.7, () =>
      walker.press(dice.pick(walker.offered(/^Move /))),
    ),
    step("rename", person && 1, () => rename(unused)),
    step("respell", person && 0.7, () => rename(respelt(person.name))),
    step("take the name of somebody who has left", person && absent && 1.5, () => rename(absent.name)),
  ];
}
