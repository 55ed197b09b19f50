format: 1
name: Fencing Ace
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "1"
keywords: [Double strike]
text: |-
  Double strike
