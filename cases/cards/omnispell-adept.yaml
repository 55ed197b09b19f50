format: 1
name: Omnispell Adept
mana_cost: "{4}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "3"
toughness: "4"
text: |-
  {2}{U}, {T}: You may cast an instant or sorcery spell from your hand without paying its mana cost.
