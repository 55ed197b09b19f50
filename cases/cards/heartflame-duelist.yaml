format: 1
name: Heartflame Duelist
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Knight]
power: "3"
toughness: "1"
text: |-
  Instant and sorcery spells you control have lifelink.
layout: adventure
back:
  name: Heartflame Slash
  mana_cost: "{2}{R}"
  colors: [red]
  types: [Instant]
  subtypes: [Adventure]
  text: |-
    Heartflame Slash deals 3 damage to any target.
