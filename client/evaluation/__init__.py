"""Asks a file of questions and checks the answers: `usher eval`."""
