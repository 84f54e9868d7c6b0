"""Finds the slips that people make when they type expenses on a phone."""

import difflib
from collections import Counter


def names(expenses):
    """Return how often each name is used."""
    used = Counter()
    for payer, _, people in expenses:
        used.update([payer, *people])
    return used


def misspelt_names(expenses):
    """Yield a warning for each name that is used once and looks like another."""
    used = names(expenses)
    usual = [name for name, count in used.items() if count > 1]
    for name, count in used.items():
        if count == 1:
            for likely in difflib.get_close_matches(name, usual, n=1, cutoff=0.75):
                yield f"{name!r} is used only once; is it {likely!r}?"


def repeated_rows(expenses):
    """Yield a warning for each row that is the same as an earlier one."""
    first_seen = {}
    for number, (payer, cents, people) in enumerate(expenses, start=1):
        first = first_seen.setdefault((payer, cents, frozenset(people)), number)
        if first != number:
            yield f"row {number} repeats row {first}"


def impossible_rows(expenses):
    """Yield a warning for each row that cannot be split."""
    for number, (_, cents, people) in enumerate(expenses, start=1):
        if cents <= 0:
            yield f"row {number} has no amount"
        if not all(people):
            yield f"row {number} has an empty name"
        if len(set(people)) < len(people):
            yield f"row {number} names someone twice"


def unusual_amounts(expenses, factor=100):
    """Yield a warning for each amount so far from the others that cents may be missing."""
    amounts = sorted(cents for _, cents, _ in expenses)
    if len(amounts) < 3:
        return
    middle = amounts[len(amounts) // 2]
    for number, (_, cents, _) in enumerate(expenses, start=1):
        if cents * factor <= middle or cents >= middle * factor:
            yield f"row {number} is far from the other amounts; is it in cents?"


def warnings(expenses):
    """Return every warning about a list of expenses."""
    checks = (impossible_rows, repeated_rows, misspelt_names, unusual_amounts)
    return [warning for check in checks for warning in check(expenses)]
