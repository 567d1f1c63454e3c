import { downloads, type Slots } from "messages:halfword";
import { catalogue } from "../../text/catalogue.ts";

export const halfwordText = catalogue<Slots>(downloads);
export const { t } = halfwordText;
