format: 1
name: Kiln Fiend
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Elemental, Beast]
power: "1"
toughness: "2"
text: |-
  Whenever you cast an instant or sorcery spell, this creature gets +3/+0 until end of turn.
