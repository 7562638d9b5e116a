"""The steps by which `hands` reads typed text: tidying it, finding its halves, and pairing them."""
