import { downloads, type Slots } from "messages:one-phone";
import { phrasebook } from "../text/phrasebook.ts";

export const onePhoneText = phrasebook<Slots>(downloads);
export const { t } = onePhoneText;
