import { catalogue } from "../../text/catalogue.ts";
import type en from "./text/en.ts";

export const text = catalogue<typeof en>((language) => import(`./text/${language}.ts`));
export const { t } = text;
