format: 1
name: Selesnya Guildmage
mana_cost: "{G/W}{G/W}"
colors: [white, green]
types: [Creature]
subtypes: [Elf, Wizard]
power: "2"
toughness: "2"
text: |-
  {3}{G}: Create a 1/1 green Saproling creature token.
  {3}{W}: Creatures you control get +1/+1 until end of turn.
