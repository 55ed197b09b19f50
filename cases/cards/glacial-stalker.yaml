format: 1
name: Glacial Stalker
mana_cost: "{5}{U}"
colors: [blue]
types: [Creature]
subtypes: [Elemental]
power: "4"
toughness: "5"
keywords: [Morph]
text: |-
  Morph {4}{U}
