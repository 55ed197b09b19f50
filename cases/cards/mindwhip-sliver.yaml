format: 1
name: Mindwhip Sliver
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Sliver]
power: "2"
toughness: "2"
text: |-
  All Slivers have "{2}, Sacrifice this permanent: Target player discards a card at random. Activate only as a sorcery."
