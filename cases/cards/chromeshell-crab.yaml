format: 1
name: Chromeshell Crab
mana_cost: "{4}{U}"
colors: [blue]
types: [Creature]
subtypes: [Crab, Beast]
power: "3"
toughness: "3"
keywords: [Morph]
text: |-
  Morph {4}{U}
  When this creature is turned face up, you may exchange control of target creature you control and target creature an opponent controls.
