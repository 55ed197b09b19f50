format: 1
name: Hurr Jackal
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Jackal]
power: "1"
toughness: "1"
text: |-
  {T}: Target creature can't be regenerated this turn.
