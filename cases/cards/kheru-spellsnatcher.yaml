format: 1
name: Kheru Spellsnatcher
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Snake, Wizard]
power: "3"
toughness: "3"
keywords: [Morph]
text: |-
  Morph {4}{U}{U}
  When this creature is turned face up, counter target spell. If that spell is countered this way, exile it instead of putting it into its owner's graveyard. You may cast that card without paying its mana cost for as long as it remains exiled.
