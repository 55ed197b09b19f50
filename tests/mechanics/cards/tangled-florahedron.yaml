format: 1
name: Tangled Florahedron
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental]
power: "1"
toughness: "1"
text: |-
  {T}: Add {G}.
layout: modal_dfc
back:
  name: Tangled Vale
  types: [Land]
  text: |-
    Tangled Vale enters tapped.
    {T}: Add {G}.
