format: 1
name: Fell Stinger
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie, Scorpion]
power: "3"
toughness: "2"
keywords: [Deathtouch, Exploit]
text: |-
  Deathtouch
  Exploit
  When this creature exploits a creature, target player draws two cards and loses 2 life.
