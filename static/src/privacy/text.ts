import { downloads, type Slots } from "messages:privacy";
import { phrasebook } from "../text/phrasebook.ts";

export const privacyText = phrasebook<Slots>(downloads);
export const { t } = privacyText;
