import { downloads, type Slots } from "messages:privacy";
import { catalogue } from "../text/catalogue.ts";

export const privacyText = catalogue<Slots>(downloads);
export const { t } = privacyText;
