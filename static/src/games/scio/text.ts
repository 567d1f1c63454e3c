import { downloads, type Slots } from "messages:scio";
import { phrasebook } from "../../text/phrasebook.ts";

export const scioText = phrasebook<Slots>(downloads);
export const { t } = scioText;
