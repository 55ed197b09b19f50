format: 1
name: Elvish Regrower
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Druid]
power: "4"
toughness: "3"
text: |-
  When this creature enters, return target permanent card from your graveyard to your hand.
