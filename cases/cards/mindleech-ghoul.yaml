format: 1
name: Mindleech Ghoul
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "2"
toughness: "2"
keywords: [Exploit]
text: |-
  Exploit
  When this creature exploits a creature, each opponent exiles a card from their hand.
