/** The bots, as players meet them. */
export const LEVELS = [
  { bot: "random", title: "Beginner", about: "plays anything that fits" },
  { bot: "greedy", title: "Casual", about: "gets rid of heavy dominoes first" },
  { bot: "planner", title: "Careful", about: "saves a chain for its own train" },
  { bot: "oracle", title: "Expert", about: "asks the Oracle on every move" },
];

export const USUAL_BOT = "planner";
