format: 1
name: Splinter
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Exile target artifact. Search its controller's graveyard, hand, and library for all cards with the same name as that artifact and exile them. Then that player shuffles.
