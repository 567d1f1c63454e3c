import type { VNode } from "preact";
import { type Route, route } from "./browser/route.ts";
import { Home } from "./home/Home.tsx";
import { Phone } from "./room/Phone.tsx";
import { Lazy, withText } from "./ui/Lazy.tsx";
import { Reconnecting } from "./ui/Notice.tsx";

export function App(): VNode {
  return (
    <>
      <Reconnecting />
      <Page key={JSON.stringify(route.value)} route={route.value} />
    </>
  );
}

function Page({ route }: { route: Route }): VNode {
  switch (route.page) {
    case "admin":
      return (
        <Lazy load={() => import("./admin/load.ts").then(({ loadAdmin }) => loadAdmin())}>{(Admin) => <Admin />}</Lazy>
      );
    case "home":
      return <Home />;
    case "create":
      return <Lazy load={() => import("./home/Create.tsx")}>{({ Create }) => <Create {...route} />}</Lazy>;
    case "fixture":
      return (
        <Lazy load={() => withText(import("./halfword/Fixture.tsx"))}>{({ Fixture }) => <Fixture {...route} />}</Lazy>
      );
    case "watch":
      return <Lazy load={() => import("./home/Watch.tsx")}>{({ Watch }) => <Watch />}</Lazy>;
    case "phone":
      return <Phone code={route.code} />;
    case "tv":
      return <Lazy load={() => withText(import("./tv/Tv.tsx"))}>{({ Tv }) => <Tv code={route.code} />}</Lazy>;
    case "reclaim":
      return (
        <Lazy load={() => withText(import("./claim/Reclaim.tsx"))}>{({ Reclaim }) => <Reclaim {...route} />}</Lazy>
      );
    case "privacy":
      return <Lazy load={() => withText(import("./privacy/Privacy.tsx"))}>{({ Privacy }) => <Privacy />}</Lazy>;
    case "practice":
      return <Lazy load={() => import("./scio/Practice.tsx")}>{({ Practice }) => <Practice />}</Lazy>;
  }
}
