format: 1
name: Glory-Bound Initiate
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Warrior]
power: "3"
toughness: "1"
keywords: [Exert]
text: |-
  You may exert this creature as it attacks. When you do, it gets +1/+3 and gains lifelink until end of turn.
