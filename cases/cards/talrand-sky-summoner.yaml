format: 1
name: "Talrand, Sky Summoner"
mana_cost: "{2}{U}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Merfolk, Wizard]
power: "2"
toughness: "2"
text: |-
  Whenever you cast an instant or sorcery spell, create a 2/2 blue Drake creature token with flying.
