format: 1
name: Vizier of Remedies
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "1"
text: |-
  If one or more -1/-1 counters would be put on a creature you control, that many -1/-1 counters minus one are put on it instead.
