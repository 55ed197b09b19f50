format: 1
name: High Perfect Morcant
mana_cost: "{2}{B}{G}"
colors: [black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elf, Noble]
power: "4"
toughness: "4"
keywords: [Blight, Proliferate]
text: |-
  Whenever High Perfect Morcant or another Elf you control enters, each opponent blights 1.
  Tap three untapped Elves you control: Proliferate. Activate only as a sorcery.
