import type { Category } from "../api/types.ts";

/** In the order in which they are offered. */
export const CATEGORIES: Category[] = ["nature", "sport", "work", "home", "holidays", "food"];
