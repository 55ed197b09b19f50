format: 1
name: "Adeliz, the Cinder Wind"
mana_cost: "{1}{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Wizard]
power: "2"
toughness: "2"
keywords: [Flying, Haste]
text: |-
  Flying, haste
  Whenever you cast an instant or sorcery spell, Wizards you control get +1/+1 until end of turn.
