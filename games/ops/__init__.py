"""The operator's actions, and the nightly clean-up."""
