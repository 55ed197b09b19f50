format: 1
name: Hakbal of the Surging Soul
mana_cost: "{2}{G}{U}"
colors: [blue, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Merfolk, Scout]
power: "3"
toughness: "3"
keywords: [Explore]
text: |-
  At the beginning of combat on your turn, each Merfolk creature you control explores.
  Whenever Hakbal attacks, you may put a land card from your hand onto the battlefield. If you don't, draw a card.
