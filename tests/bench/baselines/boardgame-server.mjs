import { Server } from "boardgame.io/dist/cjs/server.js";
import { game } from "./boardgame-game.mjs";

// Its own `run` would listen on every interface.
const server = Server({ games: [game], origins: [] }).app.listen(0, "127.0.0.1", () => {
  console.log(`127.0.0.1:${server.address().port}`);
});
