format: 1
name: Vodalian Hypnotist
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Wizard]
power: "1"
toughness: "1"
text: |-
  {2}{B}, {T}: Target player discards a card. Activate only as a sorcery.
