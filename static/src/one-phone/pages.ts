export type Page = "overview" | "setUp" | "game";

/** Shows another page of the app. */
export type Go = (page: Page) => void;
