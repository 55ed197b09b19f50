format: 1
name: Mocking Sprite
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Faerie, Rogue]
power: "2"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  Instant and sorcery spells you cast cost {1} less to cast.
