import { downloads, type Slots } from "messages:highest";
import { phrasebook } from "../../text/phrasebook.ts";

export const { t, load } = phrasebook<Slots>(downloads);
