"""Why a table refuses a request."""

from mexican_train.rules.errors import MexicanTrainError


class NoSuchTableError(MexicanTrainError):
    pass


class NoProofError(MexicanTrainError):
    """The request brought no token at all."""


class NotYourSeatError(MexicanTrainError):
    pass


class OutOfDateError(MexicanTrainError):
    """The request was made for a table that has since moved on."""


class NotAllowedError(MexicanTrainError):
    """The host has turned it off."""


class TooManyError(MexicanTrainError):
    """A stated limit has been reached."""
