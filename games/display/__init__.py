"""From a seat's view to what its templates show. Templates lay it out and decide nothing."""
