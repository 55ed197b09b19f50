format: 1
name: Notion Thief
mana_cost: "{2}{U}{B}"
colors: [blue, black]
types: [Creature]
subtypes: [Human, Rogue]
power: "3"
toughness: "1"
keywords: [Flash]
text: |-
  Flash
  If an opponent would draw a card except the first one they draw in each of their draw steps, instead that player skips that draw and you draw a card.
