import { GAMES } from "../games/index.ts";

/** The home page and the words on its games' covers. A guest who follows a link needs neither. */
export async function loadHome(): Promise<typeof import("./Home.tsx")> {
  const [page] = await Promise.all([import("./Home.tsx"), ...Object.values(GAMES).map(({ cover }) => cover.load())]);
  return page;
}
