"""How the kernel is compiled, and how its machine code is kept between runs."""
