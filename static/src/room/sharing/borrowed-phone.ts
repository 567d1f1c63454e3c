import { createContext } from "preact";

/** What a player's own screen can tell the shared phone that is in their hand. */
export interface BorrowedPhone {
  /** When they took it, by the server's clock. */
  since: number;
  /** A secret is being shown. Unless `first` names one that this seat has never opened, the table is told. */
  look(first?: string): void;
  /** They have put their secret away. If nothing else is asked of them, the screen is covered. */
  done(): void;
  /** Their time is up. It is missing if nobody else on the phone is awaited. */
  passOn?: (() => void) | undefined;
}

/** Undefined on a phone that has one player. */
export const BorrowedPhoneContext = createContext<BorrowedPhone | undefined>(undefined);
