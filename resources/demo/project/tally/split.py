"""The arithmetic of sharing. Every amount is a whole number of cents."""

from collections import Counter


def split(cents, people):
    """Return each person's share of an expense."""
    share, leftover = divmod(cents, len(people))
    return {
        person: share + (1 if position < leftover else 0)
        for position, person in enumerate(people)
    }


def balances(expenses):
    """Return what each person is owed; a debt is negative."""
    owed = Counter()
    for payer, cents, people in expenses:
        owed[payer] += cents
        for person, share in split(cents, people).items():
            owed[person] -= share
    return dict(owed)
