"""Seeded faults, and the trace of the rules applied. Both are made from the marks in the engine's source.

Nothing here is imported until a fault, a trace or a description is asked for.
"""
