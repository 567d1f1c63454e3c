/** Carries a state as large as a view of Scio, and does nothing with it. */
export const game = {
  name: "relay",
  setup: () => ({ round: 0, ballast: "x".repeat(2300) }),
  moves: {
    next({ G }) {
      G.round++;
    },
  },
};
