import { downloads, type Slots } from "messages:admin";
import { catalogue } from "../../text/catalogue.ts";

export const adminText = catalogue<Slots>(downloads);
export const { t } = adminText;
