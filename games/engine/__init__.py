"""The rules of cribbage: immutable, standard library only, with no clock or random source."""
