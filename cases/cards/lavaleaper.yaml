format: 1
name: Lavaleaper
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Elemental]
power: "4"
toughness: "4"
text: |-
  All creatures have haste.
  Whenever a player taps a basic land for mana, that player adds one mana of any type that land produced.
