"""The facts that tell two moves apart, and the sentences that state them. None needs the kernel."""
