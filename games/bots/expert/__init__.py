"""Expert plays for the chance of winning the game. docs/contributing/expert.md has its record.

Like every level it is a pure function of its observation. It remembers nothing between hands, and
never looks at a clock. It reads its tables by the holes that each side has to go, so 50-47 in a
game to 61 is 110-107 in a game to 121. Given an observation with cards left out, it pegs as Hard.

Where five cards are dealt, `sampling` makes every choice. With six cards it makes the discards near
the end, which is when someone has 16 holes or fewer to go. The rest are made as follows.

To discard, for each throw and starter it combines his heels, the pegging that the four kept tend to
bring, its own hand, and the spreads of the other hand and the crib. Pegging out comes first, then
the non-dealer's count, then the dealer's. The win table gives the chance from where that leaves the
pegs.

To peg, it lists every set of ranks that the opponent may have kept, once for each style, weighted
by how often such a set is kept. A go rules some out. Each card laid reweights the rest, allowing 3%
for a card picked at random, and those under one in 2,000 are thinned to an even sample. It then
searches to the end of the play, choosing one card for all the hands that look alike from its seat.
A card that pegs out is always laid.

It assumes that:

- the opponent takes a win when they hold one, and otherwise pegs in one of the `styles`;
- they discard for points until near the end, and from there mostly for the win;
- their hand and their throw are independent, given the starter;
- later hands are played for points, until near the end.
"""
