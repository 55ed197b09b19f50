format: 1
name: Dimir Doppelganger
mana_cost: "{1}{U}{B}"
colors: [blue, black]
types: [Creature]
subtypes: [Shapeshifter]
power: "0"
toughness: "2"
text: |-
  {1}{U}{B}: Exile target creature card from a graveyard. This creature becomes a copy of that card, except it has this ability.
