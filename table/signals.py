"""How a feature adds to the table, so that the table needn't know the feature."""

from django.dispatch import Signal

drawing_an_ending = Signal()
"""Sent with the `table` and a seat's `scene`. A receiver returns HTML by the name of its place:

- `headline`, beside Review the game;
- `aftermath`, among the ending's lines and buttons;
- `felt`, below the last hand;
- `onward`, where Rematch would be.

A button there can post, with `form="from-a-panel"` and a `formaction`.
"""
