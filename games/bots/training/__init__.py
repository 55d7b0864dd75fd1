"""Learning Expert's tables by self-play. Only this package needs numba.

1. A million deals are discarded for points, which gives how often each pair is thrown and each four
   kept.
2. Q-learning over 38 million plays gives the net points to come after laying a card, by the
   opponent's cards left, the count, the rank, the ranks still held and the kind of opening left.
3. Every keep plays every other, which gives each its spread of pegging, and who pegs out first.
4. Those three are run again. Two million whole deals then fill the win table, from 120-120 back.
5. Distilling runs version 1's search from every keep. For each cell of the pegging table it stores
   how much better the search found that card, and each player's chance of pegging one to six more.
"""
