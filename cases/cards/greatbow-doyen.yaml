format: 1
name: Greatbow Doyen
mana_cost: "{4}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Archer]
power: "2"
toughness: "4"
text: |-
  Other Archer creatures you control get +1/+1.
  Whenever an Archer you control deals damage to a creature, that Archer deals that much damage to that creature's controller.
