"""Serving the pages: from this computer, or as a static site."""
