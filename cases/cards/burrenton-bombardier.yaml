format: 1
name: Burrenton Bombardier
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Kithkin, Soldier]
power: "2"
toughness: "2"
keywords: [Flying, Reinforce]
text: |-
  Flying
  Reinforce 2—{2}{W}
