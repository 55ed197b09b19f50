format: 1
name: Graf Rats
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Rat]
power: "2"
toughness: "1"
keywords: [Meld]
text: |-
  At the beginning of combat on your turn, if you both own and control this creature and a creature named Midnight Scavengers, exile them, then meld them into Chittering Host.
layout: meld
