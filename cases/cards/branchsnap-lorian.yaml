format: 1
name: Branchsnap Lorian
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "4"
toughness: "1"
keywords: [Morph, Trample]
text: |-
  Trample
  Morph {G}
