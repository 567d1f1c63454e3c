import { button, exactly, expect, Room, test } from "../browser/stack/fixtures.ts";

async function post(server, path, body, token = "") {
  const headers = { authorization: `Bearer ${token}` };
  return (await fetch(`${server.url}/api/${path}`, { method: "POST", body: JSON.stringify(body), headers })).json();
}

const refusal = async (room, seat, action, body) =>
  (await post(room, `rooms/${room.code}/${action}`, body, room.token(seat))).error;

test("a third game plays over HTTP, with a timer, a vote and a card of its own", async ({ server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo", "Cy"], { game: "scio", timer: 30 });
  const { view } = await room.send(0, "host", { settings: { game: "highest", timer: "short" } });
  expect(view).toMatchObject({ settings: { game: "highest", timer: "short" }, other_settings: [{ timer: 30 }] });

  const { me } = await room.play(0, "start");
  const { turn } = me;
  expect((await refusal(room, 0, "vote", { turn, coins: me.card.purse + 1 })).code).toBe("bad_choice");
  expect((await refusal(room, 0, "vote", { turn, order: [0, 1, 2, 3] })).message).toContain("`coins`");
  expect((await refusal(room, 0, "swap", { turn })).code).toBe("wrong_phase");
  await room.play(0, "vote", { coins: 1 });
  expect(await room.play(1, "vote", { coins: 3 })).toMatchObject({
    view: { awaited: [2], highest: { bids: [] }, scio: null },
    me: { vote: { coins: 3 } },
  });

  expect((await room.send(2, "leave", {})).view).toMatchObject({ phase: "over", winners: [1] });
  expect((await room.play(0, "next")).view).toMatchObject({ phase: "lobby", highest: null });
});

test("it plays on phones and a big screen, where a changed mind counts", async ({ open, server }) => {
  await expect((await open.phone()).getByText("Bid from a secret purse")).toBeVisible();
  const room = await Room.create(server.url, ["Ada", "Bo"], { game: "highest" });
  const [ada, bo, tv] = [await open.seat(room, 0), await open.seat(room, 1), await open.tv(`#tv/${room.code}`)];
  await button(ada, "Start").click();
  await expect(exactly(bo, "Bid")).toBeVisible();
  await expect(bo.getByText(`Your purse: ${(await room.send(1, "me")).card.purse}`)).toBeVisible();
  await exactly(bo, "1").click();
  await exactly(bo, "Bid").click();
  await expect(exactly(bo, "Bid")).toBeHidden();
  await exactly(bo, "3").click();
  await expect.poll(async () => (await room.send(1, "me")).vote).toEqual({ coins: 3 });
  await exactly(ada, "2").click();
  await exactly(ada, "Bid").click();
  for (const screen of [ada, tv]) await expect(screen.getByText(/Highest bid: .Bo/)).toBeVisible();
});

test("Halfword's card is still its own", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo", "Cy"], { game: "halfword", pairs: "tea, coffee" });
  const bo = await open.seat(room, 1);
  await room.play(0, "start");
  await bo.locator(".playing-card button").dispatchEvent("click");
  await expect(bo.getByText((await room.send(1, "me")).card.word, { exact: true })).toBeVisible();
});

test("a new language has its screens, questions and labels", async ({ open, server }) => {
  await expect((await open.phone()).getByRole("option", { name: "[English]" })).toBeAttached();
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const ada = await open.seat(room, 0, { locale: "eo" });
  await button(ada, /^\[Start/).click();
  await expect(ada.locator("html")).toHaveAttribute("lang", "eo");
  await expect.poll(async () => (await room.view()).phase).toBe("discard");
  const { question, pictures } = (await room.view()).scio;
  await expect(ada.getByText(`[${question.text.en}]`)).toBeVisible();
  await expect(button(ada, `[${pictures[0].alt.en}]`)).toBeVisible();
});

test("it has its words, its plurals and its headings", async ({ server }) => {
  const settings = { game: "halfword", words: "eo", clues: "typed" };
  const room = await Room.create(server.url, ["Ada", "Bo", "Cy"], settings);
  await room.play(0, "start");
  const { turn, halfword } = (await room.play(0, "next")).view;
  const { word } = (await room.send(halfword.speaker, "me")).card;
  expect(["pomo", "piro", "ĉerizo", "frago", "pruno"]).toContain(word);
  const clue = { turn, text: `${word}j`.replace("ĉ", "c") };
  expect((await refusal(room, halfword.speaker, "clue", clue)).cause).toBe("own_word");

  expect((await post(server, "lists", { pairs: "vorto 1, vorto 2\npomo, piro" })).pairs).toEqual([["pomo", "piro"]]);
  const { questions } = await post(server, "lists", { questions: "Kion vi kuirus? | manĝo" });
  expect(questions).toMatchObject([{ category: "food" }]);
});
