format: 1
name: Tolsimir Wolfblood
mana_cost: "{4}{G}{W}"
colors: [white, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elf, Warrior]
power: "3"
toughness: "4"
text: |-
  Other green creatures you control get +1/+1.
  Other white creatures you control get +1/+1.
  {T}: Create Voja, a legendary 2/2 green and white Wolf creature token.
