import { downloads, type Slots } from "messages:highest";
import { catalogue } from "../../text/catalogue.ts";

export const { t, load } = catalogue<Slots>(downloads);
