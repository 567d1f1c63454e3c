import { text as scioText } from "../games/scio/rules-text.ts";
import { together } from "../text/catalogue.ts";
import { text as own } from "./frame/text.ts";
import "./admin.css";

export { Admin } from "./Admin.tsx";
export const text = together(own, scioText);
