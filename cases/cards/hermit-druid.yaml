format: 1
name: Hermit Druid
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Druid]
power: "1"
toughness: "1"
text: |-
  {G}, {T}: Reveal cards from the top of your library until you reveal a basic land card. Put that card into your hand and all other cards revealed this way into your graveyard.
