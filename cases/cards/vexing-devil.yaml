format: 1
name: Vexing Devil
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Devil]
power: "4"
toughness: "3"
text: |-
  When this creature enters, any opponent may have it deal 4 damage to them. If a player does, sacrifice this creature.
