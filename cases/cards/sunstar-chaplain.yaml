format: 1
name: Sunstar Chaplain
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "3"
toughness: "2"
text: |-
  At the beginning of your end step, if you control two or more tapped creatures, put a +1/+1 counter on target creature you control.
  {2}, Remove a +1/+1 counter from a creature you control: Tap target artifact or creature.
