/** The bots, as players meet them. */
export const LEVELS = [
  { bot: "random", title: "Beginner", about: "plays anything that fits" },
  { bot: "greedy", title: "Casual", about: "gets rid of heavy dominoes first" },
  { bot: "careful", title: "Careful", about: "saves a chain for its own train" },
  { bot: "planner", title: "Expert", about: "has taught itself, by playing round after round" },
  { bot: "oracle", title: "Master", about: "asks the Oracle on every move, and plays to win" },
];

export const USUAL_BOT = "careful";
