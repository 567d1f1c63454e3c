import type { ComponentChildren, VNode } from "preact";
import { LanguagePicker } from "./LanguagePicker.tsx";
import { Logo } from "./Logo.tsx";

/** The frame round a form or notice outside a game. */
export function Page({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="page">
      <header>
        <a href="#home">
          <Logo />
        </a>
        <LanguagePicker />
      </header>
      <main class="stack">{children}</main>
    </div>
  );
}
