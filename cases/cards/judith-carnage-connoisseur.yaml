format: 1
name: "Judith, Carnage Connoisseur"
mana_cost: "{3}{B}{R}"
colors: [black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Shaman]
power: "3"
toughness: "4"
text: |-
  Whenever you cast an instant or sorcery spell, choose one —
  • That spell gains deathtouch and lifelink.
  • Create a 2/2 red Imp creature token with "When this token dies, it deals 2 damage to each opponent."
