import type { VNode } from "preact";
import type { ActorProps } from "../game.ts";
import { useLeads } from "../patience.ts";
import { MoveButton } from "./MoveButton.tsx";

interface Props extends ActorProps {
  label: string;
  /** What those read who may not press it. */
  waiting: string;
  notForMs?: number;
  /** For a game in which somebody besides the host leads. */
  alsoLeads?: boolean;
}

/** The button that moves on, for a leader. */
export function NextButton({ label, waiting, notForMs = 1500, alsoLeads, ...props }: Props): VNode {
  const leads = useLeads(props) || alsoLeads;
  return (
    <footer class="actions">
      {leads ? (
        <MoveButton {...props} move={["next", { turn: props.view.turn }]} notForMs={notForMs}>
          {label}
        </MoveButton>
      ) : (
        <p class="waiting">{waiting}</p>
      )}
    </footer>
  );
}
