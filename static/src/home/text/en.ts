export default {
  createTitle: "New game of {game}",
  create: "Create the room",
  watchText: "Put the game on a TV, or share this screen in a call. It takes no seat.",
  show: "Show the room",
  erase: "Delete",
  hostOnly: "I run the evening, and do not play",
  youAreHere: "You are {name} in this room",
  addBeside: "Add {name} as a player on this phone",
  renameTo: "Change my name to {name}",
} as const;
