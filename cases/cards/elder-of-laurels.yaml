format: 1
name: Elder of Laurels
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Advisor]
power: "2"
toughness: "3"
text: |-
  {3}{G}: Target creature gets +X/+X until end of turn, where X is the number of creatures you control.
