format: 1
name: Ethereal Valkyrie
mana_cost: "{4}{W}{U}"
colors: [white, blue]
types: [Creature]
subtypes: [Spirit, Angel]
power: "4"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  Whenever this creature enters or attacks, draw a card, then exile a card from your hand face down. It becomes foretold. Its foretell cost is its mana cost reduced by {2}.
