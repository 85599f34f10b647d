"""A student's record: what goes into it, and its page. flipkit/work/played.py does the sums."""
