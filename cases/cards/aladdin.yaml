format: 1
name: Aladdin
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Rogue]
power: "1"
toughness: "1"
text: |-
  {1}{R}{R}, {T}: Gain control of target artifact for as long as you control this creature.
