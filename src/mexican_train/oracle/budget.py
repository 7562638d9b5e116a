"""A limit on an exact search. It is in steps, not seconds, so a view always gets one answer."""


class TooLargeError(Exception):
    """The search can't be finished, so it has no answer."""


class Budget:
    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooLargeError
