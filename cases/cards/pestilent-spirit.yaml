format: 1
name: Pestilent Spirit
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Spirit]
power: "3"
toughness: "2"
keywords: [Deathtouch, Menace]
text: |-
  Menace, deathtouch
  Instant and sorcery spells you control have deathtouch.
