format: 1
name: Colossal Rattlewurm
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Wurm]
power: "6"
toughness: "5"
keywords: [Trample]
text: |-
  Colossal Rattlewurm has flash as long as you control a Desert.
  Trample
  {1}{G}, Exile this card from your graveyard: Search your library for a Desert card, put it onto the battlefield tapped, then shuffle.
