format: 1
name: Murk Dwellers
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "2"
toughness: "2"
text: |-
  Whenever this creature attacks and isn't blocked, it gets +2/+0 until end of combat.
