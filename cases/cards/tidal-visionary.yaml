format: 1
name: Tidal Visionary
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Wizard]
power: "1"
toughness: "1"
text: |-
  {T}: Target creature becomes the color of your choice until end of turn.
