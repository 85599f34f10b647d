"""Keeping a student's work: the browser holds it, and the kernel helps with files and copies."""
