format: 1
name: Quicksilver Gargantuan
mana_cost: "{5}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Shapeshifter]
power: "7"
toughness: "7"
text: |-
  You may have this creature enter as a copy of any creature on the battlefield, except it's 7/7.
