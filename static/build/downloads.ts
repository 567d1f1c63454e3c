import type { Rolldown } from "vite";

const PHONE_SCREENS = /\/src\/games\/([\w-]+)\/phone\/phone\.tsx$/;

/** The games whose phone screens import a module, however indirectly, without an `import()` on the way. */
function gamesThatNeed(id: string, context: Rolldown.ChunkingContext): string[] {
  const found = new Set([id]);
  for (const module of found)
    for (const importer of context.getModuleInfo(module)?.importers ?? []) found.add(importer);
  return [...found].flatMap((module) => PHONE_SCREENS.exec(module)?.[1] ?? []);
}

/**
 * A joining phone gets two scripts: the shell, which also has what games share, and its game's screens. Left alone,
 * the bundler makes a file of whatever two screens share, and small files compress badly and queue for a connection.
 * A group takes its modules' imports along, unless an earlier group has them.
 */
export const SHELL_AND_GAMES: Rolldown.CodeSplittingGroup[] = [
  {
    debugName: "shell",
    name: (id, context) => (id.endsWith("/src/main.tsx") || gamesThatNeed(id, context).length > 1 ? "shell" : null),
  },
  // Pictures that are kept as text change seldom, and in a file of their own they stay cached from release to release.
  { name: "art", test: /\/art\/.*\.txt/ },
  { debugName: "games", name: (id) => PHONE_SCREENS.exec(id)?.[1] },
];
