format: 1
name: Cryptic Cruiser
mana_cost: "{3}{U}"
types: [Creature]
subtypes: [Eldrazi, Processor]
power: "3"
toughness: "3"
keywords: [Devoid]
text: |-
  Devoid
  {2}{U}, Put a card an opponent owns from exile into that player's graveyard: Tap target creature.
