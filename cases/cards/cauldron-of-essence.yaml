format: 1
name: Cauldron of Essence
mana_cost: "{1}{B}{G}"
colors: [black, green]
types: [Artifact]
text: |-
  Whenever a creature you control dies, each opponent loses 1 life and you gain 1 life.
  {1}{B}{G}, {T}, Sacrifice a creature: Return target creature card from your graveyard to the battlefield. Activate only as a sorcery.
