format: 1
name: Vulturous Aven
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Bird, Shaman]
power: "2"
toughness: "3"
keywords: [Exploit, Flying]
text: |-
  Flying
  Exploit
  When this creature exploits a creature, you draw two cards and you lose 2 life.
