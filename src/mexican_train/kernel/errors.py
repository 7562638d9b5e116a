"""What the kernel raises."""

from mexican_train.rules.errors import MexicanTrainError


class KernelError(MexicanTrainError):
    """The kernel can't be compiled or loaded."""
