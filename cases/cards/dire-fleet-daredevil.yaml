format: 1
name: Dire Fleet Daredevil
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Pirate]
power: "2"
toughness: "1"
keywords: [First strike]
text: |-
  First strike
  When this creature enters, exile target instant or sorcery card from an opponent's graveyard. You may cast it this turn, and mana of any type can be spent to cast that spell. If that spell would be put into a graveyard, exile it instead.
