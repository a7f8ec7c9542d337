"""One file a tool. `registry` lists them."""
