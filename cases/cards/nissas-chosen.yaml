format: 1
name: Nissa's Chosen
mana_cost: "{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Warrior]
power: "2"
toughness: "3"
text: |-
  If this creature would die, put it on the bottom of its owner's library instead.
