format: 1
name: Sentinel of Lost Lore
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Knight]
power: "3"
toughness: "4"
text: |-
  When this creature enters, choose one or more —
  • Return target card you own in exile that has an Adventure to your hand.
  • Put target card you don't own in exile that has an Adventure on the bottom of its owner's library.
  • Exile target player's graveyard.
