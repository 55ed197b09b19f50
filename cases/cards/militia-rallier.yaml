format: 1
name: Militia Rallier
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "3"
toughness: "3"
text: |-
  This creature can't attack alone.
  Whenever this creature attacks, untap target creature.
