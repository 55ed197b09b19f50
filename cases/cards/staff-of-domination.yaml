format: 1
name: Staff of Domination
mana_cost: "{3}"
types: [Artifact]
text: |-
  {1}: Untap this artifact.
  {2}, {T}: You gain 1 life.
  {3}, {T}: Untap target creature.
  {4}, {T}: Tap target creature.
  {5}, {T}: Draw a card.
