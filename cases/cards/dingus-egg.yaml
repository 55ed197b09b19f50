format: 1
name: Dingus Egg
mana_cost: "{4}"
types: [Artifact]
text: |-
  Whenever a land is put into a graveyard from the battlefield, this artifact deals 2 damage to that land's controller.
