import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Outcome } from "../api/types.ts";
import { loadGame } from "../games.ts";
import { Feed } from "../room/feed.ts";
import { Player } from "../room/player.ts";
import { Seated } from "../room/Seated.tsx";
import { Screen } from "../tv/Tv.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import fixtures from "./fixtures.json";
import { Skin } from "./Skin.tsx";

export { text } from "../tv/text.ts";

const FIXTURES = fixtures as unknown as Record<string, Outcome | undefined>;

/** `#fixture/NAME` and `#tv/fixture/NAME` show one screen with no room behind it, and `#fixture` lists them. */
export function Fixture({ name, bigScreen }: { name: string; bigScreen: boolean }): VNode {
  const room = useMemo(() => {
    const fixture = FIXTURES[name];
    if (!fixture) return undefined;
    const view = { ...fixture.view, turn_began: Date.now(), patience_ends: Date.now() + 120_000 };
    const feed = new Feed(view.code);
    feed.close();
    feed.accept(view);
    return { view, feed, player: new Player(feed, "", fixture.me) };
  }, [name]);

  if (!room) {
    return (
      <main class="page stack">
        {Object.keys(FIXTURES).map((other) => (
          <a key={other} href={`#${bigScreen ? "tv/" : ""}fixture/${other}`}>
            {other}
          </a>
        ))}
      </main>
    );
  }
  return (
    <>
      <Skin />
      <Lazy load={() => loadGame("halfword")}>
        {(game) => (bigScreen ? <Screen {...room} game={game} /> : <Seated {...room} game={game} />)}
      </Lazy>
    </>
  );
}
