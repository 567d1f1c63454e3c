import { downloads, type Slots } from "messages:admin";
import { phrasebook } from "../../text/phrasebook.ts";

export const adminText = phrasebook<Slots>(downloads);
export const { t } = adminText;
