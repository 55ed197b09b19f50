format: 1
name: Gravecrawler
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "2"
toughness: "1"
text: |-
  This creature can't block.
  You may cast this card from your graveyard as long as you control a Zombie.
