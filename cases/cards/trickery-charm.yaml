format: 1
name: Trickery Charm
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Choose one —
  • Target creature gains flying until end of turn.
  • Target creature becomes the creature type of your choice until end of turn.
  • Look at the top four cards of your library, then put them back in any order.
