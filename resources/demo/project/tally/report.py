"""Reports on a trip, for pasting into the group's chat."""

import csv
import io
from collections import Counter

from tally.split import balances, split


def money(cents):
    """Return an amount as people write it, without going through a float."""
    sign = "-" if cents < 0 else ""
    whole, rest = divmod(abs(cents), 100)
    return f"{sign}{whole:,}.{rest:02}"


def table(rows):
    """Return rows as text: the first column to the left, the others to the right."""
    widths = [max(len(cell) for cell in column) for column in zip(*rows)]
    lines = []
    for first, *others in rows:
        cells = [first.ljust(widths[0])]
        cells += [cell.rjust(width) for cell, width in zip(others, widths[1:])]
        lines.append("  ".join(cells))
    return "\n".join(lines)


def debtors_and_creditors(expenses):
    """Return who owes and who is owed, each with the largest balance first.

    Someone whose balance is zero has nothing to settle, and is in neither list.
    """
    by_size = sorted(balances(expenses).items(), key=lambda item: (-abs(item[1]), item[0]))
    debtors = [(person, -cents) for person, cents in by_size if cents < 0]
    creditors = [(person, cents) for person, cents in by_size if cents > 0]
    return debtors, creditors


def balance_report(expenses):
    """Return the balances in words. It does not yet say which payments settle them."""
    debtors, creditors = debtors_and_creditors(expenses)
    if not debtors:
        return "The trip is settled."
    rows = [(person, "owes", money(cents)) for person, cents in debtors]
    rows += [(person, "is owed", money(cents)) for person, cents in creditors]
    return table(rows)


def spending_report(expenses):
    """Return what each person put in, and what their shares came to."""
    paid, used = Counter(), Counter()
    for payer, cents, people in expenses:
        paid[payer] += cents
        used.update(split(cents, people))
    rows = [("", "put in", "used")]
    for person in sorted(paid.keys() | used.keys()):
        rows.append((person, money(paid[person]), money(used[person])))
    rows.append(("everyone", money(sum(paid.values())), money(sum(used.values()))))
    return table(rows)


def statement(expenses, person):
    """Return every row that concerns one person, with a running total."""
    rows, total = [("row", "put in", "share", "so far")], 0
    for number, (payer, cents, people) in enumerate(expenses, start=1):
        put_in = cents if payer == person else 0
        share = split(cents, people).get(person, 0)
        if put_in or share:
            total += put_in - share
            rows.append((str(number), money(put_in), money(share), money(total)))
    return table(rows)


def shares_as_csv(expenses):
    """Return one line for each share, for a spreadsheet."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["row", "payer", "person", "cents"])
    for number, (payer, cents, people) in enumerate(expenses, start=1):
        for person, share in split(cents, people).items():
            writer.writerow([number, payer, person, share])
    return text.getvalue()
