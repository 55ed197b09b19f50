format: 1
name: Loyal Cathar
mana_cost: "{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "2"
keywords: [Transform, Vigilance]
text: |-
  Vigilance
  When this creature dies, return it to the battlefield transformed under your control at the beginning of the next end step.
layout: transform
back:
  name: Unhallowed Cathar
  colors: [black]
  types: [Creature]
  subtypes: [Zombie, Soldier]
  power: "2"
  toughness: "1"
  text: |-
    This creature can't block.
