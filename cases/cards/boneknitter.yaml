format: 1
name: Boneknitter
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie, Cleric]
power: "1"
toughness: "1"
keywords: [Morph]
text: |-
  {1}{B}: Regenerate target Zombie.
  Morph {2}{B}
