"""Prints the balances for a CSV file of expenses."""

import csv
import sys

from tally.split import balances


def read_expenses(path):
    with open(path, newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            yield row["payer"], int(row["cents"]), row["shared by"].split(";")


for person, cents in sorted(balances(read_expenses(sys.argv[1])).items()):
    print(f"{person:<10}{cents / 100:>9.2f}")
