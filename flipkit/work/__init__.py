"""A student's work: small entries that merge, whether they meet in a tab, a file or a server."""
