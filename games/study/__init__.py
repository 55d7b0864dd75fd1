"""Learning: practice and daily hands, counting for yourself, and reviews."""
