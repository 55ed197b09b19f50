format: 1
name: Heartwood Dryad
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Dryad]
power: "2"
toughness: "1"
text: |-
  This creature can block creatures with shadow as though it had shadow.
