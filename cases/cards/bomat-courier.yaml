format: 1
name: Bomat Courier
mana_cost: "{1}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "1"
toughness: "1"
keywords: [Haste]
text: |-
  Haste
  Whenever this creature attacks, exile the top card of your library face down.
  {R}, Discard your hand, Sacrifice this creature: Put all cards exiled with this creature into their owners' hands.
