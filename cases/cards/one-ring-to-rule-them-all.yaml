format: 1
name: One Ring to Rule Them All
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Enchantment]
subtypes: [Saga]
keywords: [Mill]
text: |-
  I — The Ring tempts you, then each player mills cards equal to your Ring-bearer's power.
  II — Destroy all nonlegendary creatures.
  III — Each opponent loses 1 life for each creature card in that player's graveyard.
layout: saga
