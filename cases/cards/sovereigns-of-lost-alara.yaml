format: 1
name: Sovereigns of Lost Alara
mana_cost: "{4}{W}{U}"
colors: [white, blue]
types: [Creature]
subtypes: [Spirit]
power: "4"
toughness: "5"
keywords: [Exalted]
text: |-
  Exalted
  Whenever a creature you control attacks alone, you may search your library for an Aura card that could enchant that creature, put it onto the battlefield attached to that creature, then shuffle.
