format: 1
name: Seedborn Muse
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Spirit]
power: "2"
toughness: "4"
text: |-
  Untap all permanents you control during each other player's untap step.
