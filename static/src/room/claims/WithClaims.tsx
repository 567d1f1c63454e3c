import type { ComponentChildren } from "preact";
import { Lazy } from "../../ui/Lazy.tsx";

interface Props {
  needed: boolean;
  children(claims: typeof import("./Claims.tsx")): ComponentChildren;
}

/** Most evenings have no claim, so their screens are fetched with the first. */
export const WithClaims = ({ needed, children }: Props): ComponentChildren =>
  needed && (
    <Lazy load={() => import("./Claims.tsx")} quietly>
      {children}
    </Lazy>
  );
