"""The lobby's and the host's actions, and their helpers. None of them stores anything.

An action is a function from a table's state to the events that should be added to its log.
"""
