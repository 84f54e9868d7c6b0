"""Splits shared expenses."""
