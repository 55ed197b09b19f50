format: 1
name: Knight of Grace
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Knight]
power: "2"
toughness: "2"
keywords: [First strike, Hexproof, Hexproof from]
text: |-
  First strike
  Hexproof from black
  This creature gets +1/+0 as long as any player controls a black permanent.
