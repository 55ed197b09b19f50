format: 1
name: Ghostly Keybearer
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Spirit]
power: "3"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  Whenever this creature deals combat damage to a player, unlock a locked door of up to one target Room you control.
