"""Handouts and worksheets, as PDF files."""
