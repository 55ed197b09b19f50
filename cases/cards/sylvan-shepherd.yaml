format: 1
name: Sylvan Shepherd
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Druid]
power: "2"
toughness: "3"
keywords: [Vigilance]
text: |-
  Vigilance
  Whenever this creature attacks, roll a d20.
  1—9 | You gain 1 life.
  10—19 | You gain 2 life.
  20 | You gain 5 life.
