import { downloads, type Slots } from "messages:one-phone";
import { catalogue } from "../text/catalogue.ts";

export const onePhoneText = catalogue<Slots>(downloads);
export const { t } = onePhoneText;
