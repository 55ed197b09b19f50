format: 1
name: Hydra Omnivore
mana_cost: "{4}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Hydra]
power: "8"
toughness: "8"
text: |-
  Whenever this creature deals combat damage to an opponent, it deals that much damage to each other opponent.
