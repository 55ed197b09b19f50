format: 1
name: Ajani's Presence
mana_cost: "{W}"
colors: [white]
types: [Instant]
keywords: [Strive]
text: |-
  Strive — This spell costs {2}{W} more to cast for each target beyond the first.
  Any number of target creatures each get +1/+1 and gain indestructible until end of turn.
