"""What compiled code is built from: pointers, bit operations, small queues and random numbers."""
