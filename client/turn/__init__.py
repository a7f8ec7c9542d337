"""One turn. Read `answer.py` first."""
