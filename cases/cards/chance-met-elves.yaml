format: 1
name: Chance-Met Elves
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Warrior]
power: "3"
toughness: "2"
text: |-
  Whenever you scry, put a +1/+1 counter on this creature. This ability triggers only once each turn.
