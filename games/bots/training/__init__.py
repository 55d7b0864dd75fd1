"""Learning Expert's tables by self-play. Only `pegging` needs numba.

`course` learns `tables.npz`, by which Expert searches where six cards are dealt:

1. A million deals are discarded for points, which gives how often each pair is thrown and each four
   kept.
2. Q-learning over 38 million plays gives the net points to come after laying a card, by the
   opponent's cards left, the count, the rank, the ranks still held and the kind of opening left.
3. Every keep plays every other, which gives each its spread of pegging, and who pegs out first.
4. Those three are run again. Two million whole deals then fill a win table, from 120-120 back.

`distilling` runs version 1's search from every keep. For each cell of the pegging table it stores
how much better the search found that card, and each player's chance of pegging one to six more.

`any_form` learns a form's own file, by which Expert plays its guesses out:

1. Three million plays give each card's `values` in points, and the habits of discarding.
2. A million whole deals fill the win table, or for three sides the chance of each being home.
3. With two seats, four million `endings` teach the `stakes`: what matters when the win is in sight.
   The end of the win table is then filled again, from hands that are played that way.
"""
