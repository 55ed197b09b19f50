format: 1
name: "Naru Meha, Master Wizard"
mana_cost: "{2}{U}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Wizard]
power: "3"
toughness: "3"
keywords: [Flash]
text: |-
  Flash
  When Naru Meha enters, copy target instant or sorcery spell you control. You may choose new targets for the copy.
  Other Wizards you control get +1/+1.
