import type { Category } from "../api/types.ts";
import { t } from "../text/site.ts";

/** In the order in which they are offered. */
export const CATEGORIES: Category[] = ["nature", "sport", "work", "home", "holidays", "food"];

export const categoryName = (category: Category): string => t(`category_${category}`);
