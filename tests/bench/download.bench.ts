import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { downloadToFirstRound } from "../browser/stack/download.ts";
import { Room, test } from "../browser/stack/fixtures.ts";
import { bundle } from "./baselines/bundle.ts";
import { report, spread } from "./figures.ts";

const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** From following the link, with an empty cache, by way of a name that takes no time to type. */
async function timeToLobby(open, room, name) {
  const phone = await open.phone("notices.txt", { locale: "ru" });
  const devtools = await phone.context().newCDPSession(phone);
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await phone.addInitScript((name) => {
    window.inLobby = new Promise((resolve) => {
      const goOn = () => {
        const field = document.querySelector("[name=name]");
        if (field && !field.value) {
          field.value = name;
          field.form.requestSubmit();
        }
        if (document.querySelector(".roster")) resolve(performance.now());
      };
      new MutationObserver(goOn).observe(document, { subtree: true, childList: true });
    });
  }, name);
  await phone.goto(`/#${room.code}`, { waitUntil: "commit" });
  const took = await phone.evaluate(() => window.inLobby);
  await phone.close();
  return took;
}

test("a joining phone's download", async ({ open, server }) => {
  const figures = {};
  for (const game of ["scio", "halfword"] as const) {
    const room = await Room.create(server.url, ["Ada"], { game });
    const times = [];
    for (let guest = 0; guest < 10; guest++) times.push(await timeToLobby(open, room, `Guest ${guest}`));
    const { bytes } = await downloadToFirstRound(open, server, game);
    figures[`${game}, from the link to the lobby`] = spread(times);
    figures[`${game}, all up to the first round`] = `${(bytes / 1000).toFixed(1)} kB`;
  }
  const baseline = gzipSync(readFileSync(await bundle("boardgame-client", server.data, { forNode: false }))).length;
  report(
    "A joining phone's download, pictures and fonts aside",
    "60 kB gzipped; the lobby within 1.0 s at 1.6 Mbit/s and 150 ms",
    {
      ...figures,
      "boardgame.io's client alone": `${(baseline / 1000).toFixed(1)} kB`,
    },
  );
});
