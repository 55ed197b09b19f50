format: 1
name: Vengevine
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental]
power: "4"
toughness: "3"
keywords: [Haste]
text: |-
  Haste
  Whenever you cast a spell, if it's the second creature spell you cast this turn, you may return this card from your graveyard to the battlefield.
