format: 1
name: Skull Skaab
mana_cost: "{U}{B}"
colors: [blue, black]
types: [Creature]
subtypes: [Zombie]
power: "2"
toughness: "2"
keywords: [Exploit]
text: |-
  Exploit
  Whenever a creature you control exploits a nontoken creature, create a 2/2 black Zombie creature token.
