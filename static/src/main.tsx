import { render } from "preact";
import { App } from "./App.tsx";
import { siteText } from "./text/site.ts";
import { catchFocus } from "./ui/focus.ts";
import "./ui/base.css";

catchFocus();
siteText.load().then(() => render(<App />, document.getElementById("app") ?? document.body));
