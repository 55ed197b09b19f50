format: 1
name: Seasons Past
mana_cost: "{4}{G}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Return any number of cards with different mana values from your graveyard to your hand. Put Seasons Past on the bottom of its owner's library.
