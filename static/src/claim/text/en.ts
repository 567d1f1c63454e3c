export default {
  whoTitle: "Which seat is yours?",
  whoText: "The others confirm that it is you. Your points and your word are still there.",
  iAm: "I am {name}",
  back: "Back",
  askedTitle: "Asking for the seat of {name}",
  yourNumber: "Tell the others this number",
  awaitsHost: "Waiting for the host to agree",
  awaitsPlayer: "Waiting for another player to agree",
  nobodyToAsk: "Nobody else is here to agree. Go back and join under a new name, or open a new room.",
  turnedDown: "The table said no. Talk to them, then ask again.",
  notYet: "The room is locked, and a request has just ended. Try again in a minute.",
} as const;
