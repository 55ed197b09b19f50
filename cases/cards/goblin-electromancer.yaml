format: 1
name: Goblin Electromancer
mana_cost: "{U}{R}"
colors: [blue, red]
types: [Creature]
subtypes: [Goblin, Wizard]
power: "2"
toughness: "2"
text: |-
  Instant and sorcery spells you cast cost {1} less to cast.
