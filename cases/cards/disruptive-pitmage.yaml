format: 1
name: Disruptive Pitmage
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "1"
toughness: "1"
keywords: [Morph]
text: |-
  {T}: Counter target spell unless its controller pays {1}.
  Morph {U}
