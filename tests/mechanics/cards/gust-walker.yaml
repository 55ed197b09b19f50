format: 1
name: Gust Walker
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Wizard]
power: "2"
toughness: "2"
keywords: [Exert]
text: |-
  You may exert this creature as it attacks. When you do, it gets +1/+1 and gains flying until end of turn.
