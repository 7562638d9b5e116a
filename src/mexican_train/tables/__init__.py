"""Live tables: their seats, their turns, and who is told what. Only seat views leave here.

A request finds its `LiveTable` in the `TableRegistry`, and acts through a `SeatSession`. A live
table is made of the folders here: `model` is its data, `actions` decide which events to add, `log`
stores them, and `watching` sends the new views.
"""
