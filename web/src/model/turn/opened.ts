/** What the player has open: a sheet over the table, a panel beside it, or a task in the dock. */

export type SheetName = "menu" | "scores" | "look" | "keys" | "unseen";
export type PanelName = "oracle" | "log";
export type Task = "arranging" | "taking back";
