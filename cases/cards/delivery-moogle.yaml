format: 1
name: Delivery Moogle
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Moogle]
power: "3"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, search your library and/or graveyard for an artifact card with mana value 2 or less, reveal it, and put it into your hand. If you search your library this way, shuffle.
