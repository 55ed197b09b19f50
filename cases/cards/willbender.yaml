format: 1
name: Willbender
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "1"
toughness: "2"
keywords: [Morph]
text: |-
  Morph {1}{U}
  When this creature is turned face up, change the target of target spell or ability with a single target.
