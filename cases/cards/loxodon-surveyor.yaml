format: 1
name: Loxodon Surveyor
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Elephant, Scout]
power: "3"
toughness: "3"
keywords: [Max speed, "Start your engines!"]
text: |-
  Start your engines!
  Max speed — {3}, Exile this card from your graveyard: Draw a card.
