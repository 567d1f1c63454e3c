import { downloads, type Slots } from "messages:halfword";
import { phrasebook } from "../../text/phrasebook.ts";

export const halfwordText = phrasebook<Slots>(downloads);
export const { t } = halfwordText;
