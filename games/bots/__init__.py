"""The computer's levels. Each is a pure function of an observation."""
