format: 1
name: Soulfire Grand Master
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Monk]
power: "2"
toughness: "2"
keywords: [Lifelink]
text: |-
  Lifelink
  Instant and sorcery spells you control have lifelink.
  {2}{U/R}{U/R}: The next time you cast an instant or sorcery spell from your hand this turn, put that card into your hand instead of into your graveyard as it resolves.
