format: 1
name: Icetill Explorer
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Insect, Scout]
power: "2"
toughness: "4"
keywords: [Landfall, Mill]
text: |-
  You may play an additional land on each of your turns.
  You may play lands from your graveyard.
  Landfall — Whenever a land you control enters, mill a card.
