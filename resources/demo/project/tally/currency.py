"""Expenses in other currencies. The group agrees on the rates; nothing is looked up."""

from fractions import Fraction

# Most currencies have two decimal places. These do not.
DECIMALS = {"JPY": 0, "KRW": 0, "CLP": 0, "ISK": 0, "BHD": 3, "KWD": 3, "TND": 3}


def decimals(currency):
    """Return how many decimal places a currency has."""
    return DECIMALS.get(currency.upper(), 2)


def parse_amount(text, currency):
    """Return "12.50" or "12,50" in the currency's smallest unit."""
    whole, _, rest = text.strip().replace(",", ".").partition(".")
    places = decimals(currency)
    if not (whole + rest).isdigit() or len(rest) > places:
        raise ValueError(f"{text!r} is not an amount of {currency}")
    return int(whole + rest.ljust(places, "0"))


class Rates:
    """What one unit of each currency is worth in the home currency."""

    def __init__(self, home):
        self.home = home.upper()
        self.worth = {self.home: Fraction(1)}

    def agree(self, currency, rate):
        """Set a rate from its text, such as "5.43", so that no digit is lost."""
        worth = Fraction(rate)
        if worth <= 0:
            raise ValueError(f"the rate of {currency} must be above zero")
        self.worth[currency.upper()] = worth

    def convert(self, amount, currency):
        """Return an amount in the smallest unit of the home currency.

        A whole expense is rounded once, before it is split, so its shares still add up.
        """
        if currency.upper() not in self.worth:
            raise ValueError(f"no rate was agreed for {currency}")
        scale = Fraction(10) ** (decimals(self.home) - decimals(currency))
        return round(amount * self.worth[currency.upper()] * scale)


def read_rates(lines, home):
    """Return the rates in lines such as "EUR 5.43". A "#" starts a comment."""
    rates = Rates(home)
    for number, line in enumerate(lines, start=1):
        words = line.partition("#")[0].split()
        if len(words) == 2:
            rates.agree(*words)
        elif words:
            raise ValueError(f"line {number}: expected a currency and its rate")
    return rates


def at_home(expenses, rates):
    """Yield expenses that name a currency as expenses in the home currency."""
    for payer, amount, currency, people in expenses:
        yield payer, rates.convert(amount, currency), people
