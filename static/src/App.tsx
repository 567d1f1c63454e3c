import type { VNode } from "preact";
import { type Route, route } from "./browser/route.ts";
import { GAMES, gameNamed } from "./games/index.ts";
import { Home } from "./home/Home.tsx";
import { Phone } from "./room/pages/Phone.tsx";
import { dialogIsOpen } from "./ui/dialogs/open-dialogs.ts";
import { useRemote } from "./ui/input/use-remote.ts";
import { Lazy, withText } from "./ui/Lazy.tsx";
import { Connection } from "./ui/page/Notice.tsx";

const isForTv = (shown: Route): boolean =>
  shown.page === "create" ? shown.bigScreen : ["home", "watch", "tv", "privacy"].includes(shown.page);

export function App(): VNode {
  useRemote(isForTv(route.value));
  return (
    <>
      {!dialogIsOpen.value && <Connection />}
      <Page key={JSON.stringify(route.value)} route={route.value} />
    </>
  );
}

function Page({ route }: { route: Route }): VNode {
  switch (route.page) {
    case "admin":
      return <Lazy load={() => withText(import("./admin/load.ts"))}>{({ Admin }) => <Admin />}</Lazy>;
    case "home":
      return <Home />;
    case "create":
      return (
        <Lazy load={() => withText(import("./home/Create.tsx"))}>
          {({ Create }) => <Create entry={gameNamed(route.game)} bigScreen={route.bigScreen} />}
        </Lazy>
      );
    case "again":
      return <Lazy load={() => import("./home/Again.tsx")}>{({ Again }) => <Again />}</Lazy>;
    case "audience":
      return (
        <Lazy load={() => withText(import("./room/pages/Audience.tsx"))}>
          {({ Audience }) => <Audience code={route.code} games={GAMES} />}
        </Lazy>
      );
    case "watch":
      return <Lazy load={() => withText(import("./home/Watch.tsx"))}>{({ Watch }) => <Watch />}</Lazy>;
    case "phone":
      return <Phone code={route.code} games={GAMES} />;
    case "tv":
      return (
        <Lazy load={() => withText(import("./tv/Tv.tsx"))}>{({ Tv }) => <Tv code={route.code} games={GAMES} />}</Lazy>
      );
    case "reclaim":
      return (
        <Lazy load={() => withText(import("./room/pages/Reclaim.tsx"))}>
          {({ Reclaim }) => <Reclaim code={route.code} games={GAMES} />}
        </Lazy>
      );
    case "privacy":
      return <Lazy load={() => withText(import("./privacy/Privacy.tsx"))}>{({ Privacy }) => <Privacy />}</Lazy>;
    case "practice": {
      const { practice } = gameNamed(route.game);
      if (!practice) return <Home />;
      return (
        <Lazy load={() => Promise.all([withText(import("./room/pages/PracticeRoom.tsx")), practice()])}>
          {([{ PracticeRoom }, loaded]) => <PracticeRoom practice={loaded} games={GAMES} />}
        </Lazy>
      );
    }
  }
}
