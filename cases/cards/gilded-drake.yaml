format: 1
name: Gilded Drake
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Drake]
power: "3"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, exchange control of this creature and up to one target creature an opponent controls. If you don't or can't make an exchange, sacrifice this creature. This ability still resolves if its target becomes illegal.
