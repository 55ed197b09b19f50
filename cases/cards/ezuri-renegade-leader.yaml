format: 1
name: "Ezuri, Renegade Leader"
mana_cost: "{1}{G}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elf, Warrior]
power: "2"
toughness: "2"
text: |-
  {G}: Regenerate another target Elf.
  {2}{G}{G}{G}: Elf creatures you control get +3/+3 and gain trample until end of turn.
