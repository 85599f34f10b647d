"""The check before and after the course: its questions, each student's score, and the change."""
