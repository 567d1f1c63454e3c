export default {
  sound: "Sound",
  soundBlocked: "Click for sound",
  hideCode: "Hide the code",
  showCode: "Show the code",
  hiddenCode: "The code is hidden",
  askForCode: "Ask a player for it",
  firstIsHost: "The first to join is the host.",
  rest: "and {count} more",
  thinking: "thinking",
  done: "done",
} as const;
