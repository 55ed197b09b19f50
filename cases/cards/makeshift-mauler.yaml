format: 1
name: Makeshift Mauler
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Zombie, Horror]
power: "4"
toughness: "5"
text: |-
  As an additional cost to cast this spell, exile a creature card from your graveyard.
