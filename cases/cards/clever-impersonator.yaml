format: 1
name: Clever Impersonator
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Shapeshifter]
power: "0"
toughness: "0"
text: |-
  You may have this creature enter as a copy of any nonland permanent on the battlefield.
