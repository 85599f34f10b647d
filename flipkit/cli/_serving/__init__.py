"""Kept for the hub and Binder settings that schools have copied."""
