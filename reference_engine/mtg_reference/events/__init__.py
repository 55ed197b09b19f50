"""Making events happen, through the one pipeline of replacement effects."""
