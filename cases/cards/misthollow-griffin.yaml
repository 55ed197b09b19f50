format: 1
name: Misthollow Griffin
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Griffin]
power: "3"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  You may cast this card from exile.
