format: 1
name: "Ifh-Bíff Efreet"
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Efreet]
power: "3"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  {G}: This creature deals 1 damage to each creature with flying and each player. Any player may activate this ability.
