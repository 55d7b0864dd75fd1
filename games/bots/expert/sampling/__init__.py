"""Choosing by guessing the hidden cards, in any form and at any number of seats.

There are too many ways for three hidden hands to lie for Expert to list them. So it deals itself a
thousand guesses at all that it can't see, each as likely as the players' habits and the cards laid
make it. It tries each choice in every guess, plays the hand out with all seats pegging by a learned
table, counts the hands and the crib in order, and reads its chance from where that leaves the pegs.

The guesses come from a fixed sequence of numbers, so the same observation gets the same answer.

A role is a seat's place in the play: 0 is on the dealer's left, and the dealer's is the last. Sides
are numbered as roles are, so the dealer's side is the last too.
"""
