"""Other domains on the same client."""
