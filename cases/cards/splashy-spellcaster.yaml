format: 1
name: Splashy Spellcaster
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Elemental, Wizard]
power: "2"
toughness: "4"
keywords: [Role token, Scry]
text: |-
  Whenever you cast an instant or sorcery spell, create a Sorcerer Role token attached to up to one other target creature you control.
