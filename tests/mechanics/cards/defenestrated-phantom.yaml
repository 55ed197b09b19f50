format: 1
name: Defenestrated Phantom
mana_cost: "{4}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Spirit]
power: "4"
toughness: "3"
keywords: [Disguise, Flying]
text: |-
  Flying
  Disguise {4}{W}
