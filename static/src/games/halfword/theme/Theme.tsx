import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { inBrowser } from "../../../browser/saved.ts";
import "@fontsource/press-start-2p/400.css";
import "./theme.css";

const theme = signal(
  inBrowser.read().theme ?? (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark"),
);

export function toggleTheme(): void {
  theme.value = theme.value === "dark" ? "light" : "dark";
  inBrowser.write({ theme: theme.value });
}

export function Theme(): null {
  useLayoutEffect(() => {
    document.documentElement.dataset.pixel = theme.value;
    return () => void delete document.documentElement.dataset.pixel;
  }, [theme.value]);
  return null;
}
