import type { VNode } from "preact";
import { adminText } from "./admin/frame/text.ts";
import { type Route, route } from "./browser/route.ts";
import { GAMES, gameNamed } from "./games/index.ts";
import { loadHome } from "./home/load.ts";
import { privacyText } from "./privacy/text.ts";
import { Phone } from "./room/pages/Phone.tsx";
import { dialogIsOpen } from "./ui/dialogs/open-dialogs.ts";
import { useRemote } from "./ui/input/use-remote.ts";
import { Lazy } from "./ui/Lazy.tsx";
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
      return (
        <Lazy load={() => Promise.all([import("./admin/Admin.tsx"), adminText.load()])}>
          {([{ Admin }]) => <Admin />}
        </Lazy>
      );
    case "home":
      return <Lazy load={loadHome}>{({ Home }) => <Home />}</Lazy>;
    case "create":
      return (
        <Lazy load={() => import("./home/Create.tsx")}>
          {({ Create }) => <Create entry={gameNamed(route.game)} bigScreen={route.bigScreen} />}
        </Lazy>
      );
    case "again":
      return <Lazy load={() => import("./home/Again.tsx")}>{({ Again }) => <Again />}</Lazy>;
    case "audience":
      return (
        <Lazy load={() => import("./room/pages/Audience.tsx")}>
          {({ Audience }) => <Audience code={route.code} games={GAMES} />}
        </Lazy>
      );
    case "watch":
      return <Lazy load={() => import("./home/Watch.tsx")}>{({ Watch }) => <Watch />}</Lazy>;
    case "phone":
      return <Phone code={route.code} games={GAMES} />;
    case "tv":
      return <Lazy load={() => import("./tv/Tv.tsx")}>{({ Tv }) => <Tv code={route.code} games={GAMES} />}</Lazy>;
    case "reclaim":
      return (
        <Lazy load={() => import("./room/pages/Reclaim.tsx")}>
          {({ Reclaim }) => <Reclaim code={route.code} games={GAMES} />}
        </Lazy>
      );
    case "privacy":
      return (
        <Lazy load={() => Promise.all([import("./privacy/Privacy.tsx"), privacyText.load()])}>
          {([{ Privacy }]) => <Privacy />}
        </Lazy>
      );
    case "practice": {
      const { practice } = gameNamed(route.game);
      if (!practice) return <Page route={{ page: "home" }} />;
      return (
        <Lazy load={() => Promise.all([import("./room/pages/PracticeRoom.tsx"), practice()])}>
          {([{ PracticeRoom }, loaded]) => <PracticeRoom practice={loaded} games={GAMES} />}
        </Lazy>
      );
    }
  }
}
