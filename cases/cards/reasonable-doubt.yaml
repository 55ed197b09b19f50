format: 1
name: Reasonable Doubt
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
keywords: [Suspect]
text: |-
  Counter target spell unless its controller pays {2}.
  Suspect up to one target creature.
