format: 1
name: Bark-Knuckle Boxer
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Raccoon, Berserker]
power: "3"
toughness: "2"
text: |-
  Whenever you expend 4, this creature gains indestructible until end of turn.
