// The browser's copy of tally/split.py. Every amount is a whole number of cents.

function split(cents, people) {
  const share = Math.floor(cents / people.length);
  const leftover = cents - share * people.length;
  return Object.fromEntries(
    people.map((person, position) => [person, share + (position < leftover ? 1 : 0)]),
  );
}

function formatCents(cents) {
  return (cents / 100).toFixed(2);
}

module.exports = { split, formatCents };
