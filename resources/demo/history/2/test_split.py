import unittest

from tally.split import balances, split


class SplitTest(unittest.TestCase):
    def test_even_amount(self):
        self.assertEqual(split(900, ["a", "b", "c"]), {"a": 300, "b": 300, "c": 300})

    def test_no_cent_is_lost(self):
        for cents in range(10000, 10006):
            self.assertEqual(sum(split(cents, ["a", "b", "c"]).values()), cents)

    def test_first_people_take_the_leftover_cents(self):
        self.assertEqual(split(1001, ["a", "b", "c"]), {"a": 334, "b": 334, "c": 333})

    def test_payer_is_owed_the_other_shares(self):
        self.assertEqual(balances([("a", 1000, ["a", "b"])]), {"a": 500, "b": -500})
