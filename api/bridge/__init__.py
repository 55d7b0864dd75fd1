"""`cribbage connect`: it seats a program that speaks the bot protocol at a site."""
