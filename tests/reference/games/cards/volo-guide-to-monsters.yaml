format: 1
name: "Volo, Guide to Monsters"
mana_cost: "{2}{G}{U}"
colors: [blue, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Wizard]
power: "3"
toughness: "2"
text: |-
  Whenever you cast a creature spell that doesn't share a creature type with a creature you control or a creature card in your graveyard, copy that spell.
