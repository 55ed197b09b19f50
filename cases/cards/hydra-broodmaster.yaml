format: 1
name: Hydra Broodmaster
mana_cost: "{4}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Hydra]
power: "7"
toughness: "7"
keywords: [Monstrosity]
text: |-
  {X}{X}{G}: Monstrosity X.
  When this creature becomes monstrous, create X X/X green Hydra creature tokens.
