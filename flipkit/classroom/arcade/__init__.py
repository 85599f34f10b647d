"""The class arcade: students' designs, the games that classmates play, and what they think."""
