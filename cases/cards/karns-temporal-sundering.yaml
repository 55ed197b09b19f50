format: 1
name: Karn's Temporal Sundering
mana_cost: "{4}{U}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Sorcery]
text: |-
  Target player takes an extra turn after this one. Return up to one target nonland permanent to its owner's hand. Exile Karn's Temporal Sundering.
