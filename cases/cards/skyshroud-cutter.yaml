format: 1
name: Skyshroud Cutter
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "2"
toughness: "2"
text: |-
  If you control a Forest, rather than pay this spell's mana cost, you may have each other player gain 5 life.
