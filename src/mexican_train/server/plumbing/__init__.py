"""What every request passes through: the socket, the guards, and the writing of replies."""
