format: 1
name: Aven Sunstriker
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Bird, Warrior]
power: "1"
toughness: "1"
keywords: [Double strike, Flying, Megamorph]
text: |-
  Flying
  Double strike
  Megamorph {4}{W}
