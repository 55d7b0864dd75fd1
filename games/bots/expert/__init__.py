"""Expert plays for the chance of winning the game. docs/contributing/expert.md has its record.

Like every level it is a pure function of its observation. It remembers nothing between hands, and
never looks at a clock. It reads its tables by the holes that each side has to go, so 50-47 in a
game to 61 is 110-107 in a game to 121.

To discard, for each throw and starter it combines his heels, the pegging that the four kept tend to
bring, its own hand, and the spreads of the other hand and the crib. Pegging out comes first, then
the non-dealer's count, then the dealer's. The win table gives the chance from where that leaves the
pegs.

To peg, it lists every set of ranks that the opponent may have kept, once for each style, weighted
by how often such a set is kept. A go rules some out. Each card laid reweights the rest, allowing 3%
for a card picked at random, and those under one in 2,000 are thinned to an even sample. It then
searches to the end of the play, choosing one card for all the hands that look alike from its seat.
A card that pegs out is always laid. Given an observation with cards left out, it pegs as Hard.

It assumes that:

- the opponent takes a win when they hold one, and otherwise pegs in one of the `styles`;
- they discard for points until someone has 16 holes or fewer to go. From there, in reading their
  hand, it takes three in four to have kept for the win;
- when it discards, both will peg for points;
- their hand, their throw and the pegging are independent, given the starter;
- later hands go as they do between two players who play for points.
"""
