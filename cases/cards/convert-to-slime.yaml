format: 1
name: Convert to Slime
mana_cost: "{3}{B}{G}"
colors: [black, green]
types: [Sorcery]
keywords: [Delirium]
text: |-
  Destroy up to one target artifact, up to one target creature, and up to one target enchantment.
  Delirium — Then if there are four or more card types among cards in your graveyard, create an X/X green Ooze creature token, where X is the total mana value of permanents destroyed this way.
