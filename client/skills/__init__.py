"""Skills and routing files: what a server, or a folder, says about how to answer."""
