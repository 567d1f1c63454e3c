// All of boardgame.io that a phone needs, with no game and no screen.
import { Client } from "boardgame.io/dist/esm/client.js";
import { SocketIO } from "boardgame.io/dist/esm/multiplayer.js";

globalThis.boardgame = { Client, SocketIO };
