format: 1
name: Maelstrom Wanderer
mana_cost: "{5}{G}{U}{R}"
colors: [blue, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elemental]
power: "7"
toughness: "5"
keywords: [Cascade]
text: |-
  Creatures you control have haste.
  Cascade, cascade
