import { downloads, type Slots } from "messages:lists";
import { phrasebook } from "../../text/phrasebook.ts";

export const listText = phrasebook<Slots>(downloads);
export const { t } = listText;

/** Fetches these words beside a game's settings, so that a phone that only joins never needs them. */
export const withListText = <Form>(form: Promise<Form>): Promise<Form> =>
  Promise.all([form, listText.load()]).then(([loaded]) => loaded);
