"""The compiled part of training the planner. The rest is in the repository's `training/`."""
