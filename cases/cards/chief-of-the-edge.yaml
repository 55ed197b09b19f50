format: 1
name: Chief of the Edge
mana_cost: "{W}{B}"
colors: [white, black]
types: [Creature]
subtypes: [Human, Warrior]
power: "3"
toughness: "2"
text: |-
  Other Warrior creatures you control get +1/+0.
