import { downloads, type Slots } from "messages:scio";
import { catalogue } from "../../text/catalogue.ts";

export const scioText = catalogue<Slots>(downloads);
export const { t } = scioText;
