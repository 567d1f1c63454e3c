import type { ComponentChildren } from "preact";
import type { View } from "../../api/types.ts";
import { Lazy, withText } from "../../ui/Lazy.tsx";

interface Props {
  view: View;
  children(claims: typeof import("./Claims.tsx")): ComponentChildren;
}

/** Most evenings have no claim, so their code and words are fetched with the first. */
export const WithClaims = ({ view, children }: Props): ComponentChildren =>
  view.claims.length > 0 && (
    <Lazy load={() => withText(import("./Claims.tsx"))} quietly>
      {children}
    </Lazy>
  );
