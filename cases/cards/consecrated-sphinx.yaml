format: 1
name: Consecrated Sphinx
mana_cost: "{4}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Sphinx]
power: "4"
toughness: "6"
keywords: [Flying]
text: |-
  Flying
  Whenever an opponent draws a card, you may draw two cards.
