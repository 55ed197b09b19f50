format: 1
name: Eumidian Terrabotanist
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Insect, Druid]
power: "2"
toughness: "3"
keywords: [Landfall]
text: |-
  Landfall — Whenever a land you control enters, you gain 1 life.
