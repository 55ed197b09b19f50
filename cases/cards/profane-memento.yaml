format: 1
name: Profane Memento
mana_cost: "{1}"
types: [Artifact]
text: |-
  Whenever a creature card is put into an opponent's graveyard from anywhere, you gain 1 life.
