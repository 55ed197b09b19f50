format: 1
name: Witch's Oven
mana_cost: "{1}"
types: [Artifact]
keywords: [Food]
text: |-
  {T}, Sacrifice a creature: Create a Food token. If the sacrificed creature's toughness was 4 or greater, create two Food tokens instead.
