format: 1
name: Iridescent Drake
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Drake]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, put target Aura card from a graveyard onto the battlefield under your control attached to this creature.
