import type { VNode } from "preact";
import type { ActorProps } from "../games.ts";
import { MoveButton } from "./MoveButton.tsx";
import { useLeads } from "./patience.ts";

interface Props extends ActorProps {
  label: string;
  /** What those read who may not press it. */
  waiting: string;
  notForMs?: number;
  /** For a game in which somebody besides the host leads. */
  alsoLeads?: boolean;
}

/** The button that moves on, for a leader. */
export function Lead({ label, waiting, notForMs = 1500, alsoLeads, ...props }: Props): VNode {
  const leads = useLeads(props) || alsoLeads;
  return (
    <footer class="actions">
      {leads ? (
        <MoveButton {...props} action="next" notForMs={notForMs}>
          {label}
        </MoveButton>
      ) : (
        <p class="waiting">{waiting}</p>
      )}
    </footer>
  );
}
