format: 1
name: Paranormal Analyst
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Detective]
power: "1"
toughness: "3"
keywords: [Manifest, Manifest dread]
text: |-
  Whenever you manifest dread, put a card you put into your graveyard this way into your hand.
